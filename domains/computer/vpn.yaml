# The VPN, and reaching company systems from outside.
# All numbers are model-estimated. Costs are in minutes.

causes:
  vpn_not_started:
    label: The VPN is not switched on
    about: The caller is away from the office and has not connected.
    also: [vpn off, forgot vpn]
    examples: ["I'm working from home today. The internet and email are fine, but the intranet and shared drives time
      out. They always work in the office.",
      "Remote user reaches public sites but internal resources time out. The remote access client is idle with status
      disconnected, and the last session was days ago."]
    advice: Set the client to connect by itself, if policy allows.
    prior: 1.7%
    risk: {remote: 20}
    leads_to: {company_unreachable: 97%, vpn_shows_off: 96%, network_trouble: 25%}
  vpn_client_stuck:
    label: The VPN client has hung
    about: Its service or virtual adapter is stuck, often after sleep.
    also: [hung vpn client, frozen vpn]
    examples: ["Since my laptop woke up, the VPN just spins on connecting and the buttons are greyed out. It worked
      earlier and my internet is fine.",
      "Remote access client is unresponsive after resume and reports its agent service unavailable. Internet access is
      normal, and other users are connected."]
    advice: Disconnect before closing the lid or changing networks.
    prior: 1.4%
    risk: {remote: 20}
    leads_to: {tunnel_down: 96%, vpn_hangs: 85%}
  vpn_client_outdated:
    label: The VPN client is too old or damaged
    about: The gateway or the operating system no longer accepts this installation.
    also: [outdated vpn client, old vpn version]
    examples: ["After my laptop upgraded, the VPN gives an error saying this version is unsupported. It tries to update
      itself and then gives up.",
      Tunnel setup is refused by the gateway with an upgrade-required message. The installed client is several releases
      behind the approved build.]
    advice: Put the client on automatic updates.
    prior: 0.55%
    risk: {remote: 20}
    leads_to: {tunnel_down: 95%, vpn_version_old: 88%, after_update: 35%, vpn_hangs: 20%}
  vpn_certificate_expired:
    label: The VPN certificate has expired
    about: The computer's certificate lapsed before it could renew.
    also: [expired vpn certificate, expired machine certificate]
    examples: ["I'm back from a long leave, and the VPN refuses me with a message about certificate validation. My
      password works for everything else.",
      VPN authentication fails with error 798 or valid client certificate required. The device was offline for months
      and missed its auto-enrolment renewal.]
    advice: Connect at least monthly so that certificates renew.
    prior: 0.45%
    risk: {remote: 20}
    leads_to: {tunnel_down: 97%, vpn_certificate_error: 90%}
  vpn_blocked:
    label: The local network blocks the VPN
    about: A guest network or router filters the VPN's traffic.
    also: [vpn blocked, firewall blocking vpn]
    examples: ["At this hotel I can browse the web, but the VPN always times out. When I use my phone's hotspot it
      connects straight away.",
      "Travelling user gets error 809 on a customer's guest network. Web access is normal there, and the tunnel
      establishes over mobile tethering."]
    advice: Carry a hotspot when travelling.
    prior: 0.4%
    risk: {remote: 20}
    leads_to: {tunnel_down: 96%, vpn_no_response: 80%, vpn_works_on_hotspot: 93%, on_guest_network: 65%}
  vpn_gateway_down:
    label: The VPN gateway is down
    about: The company's end refuses everybody.
    also: [vpn outage, vpn server down]
    examples: [The VPN threw me off and now says the server is unreachable. The team chat is full of people at home
      saying the same.,
      "Multiple remote users on different providers report connection timeouts at once. Reproduced from the helpdesk's
      test line, with the concentrator alerting in monitoring."]
    advice: Link further calls to one incident.
    prior: 0.35%
    risk: {remote: 20}
    leads_to: {tunnel_down: 97%, vpn_no_response: 85%, others_lack_vpn: 93%, outage_posted: 55%}
  vpn_subnet_clash:
    label: The home network's addresses clash with the company's
    about: The VPN connects, but traffic for company systems stays on the home network.
    also: [subnet conflict, overlapping subnet]
    examples: ["Since I got a new router at home, the VPN says connected but everything at work times out. On my phone's
      hotspot it all opens.",
      "Tunnel establishes but internal hosts are unreachable from the user's home only. Routes for the corporate range
      point to the local LAN, and tethering works."]
    advice: Tell the network team which address range clashes.
    prior: 0.2%
    risk: {remote: 20}
    leads_to: {company_unreachable: 95%, vpn_trouble: 70%, vpn_up_but_useless: 93%, vpn_works_on_hotspot: 93%}

effects:
  tunnel_down:
    label: The VPN cannot connect
    leads_to: {vpn_trouble: 97%, vpn_shows_off: 95%, company_unreachable: 70%}
  company_unreachable:
    label: Company systems cannot be reached
    leads_to: {intranet_fails: 92%, share_unreachable: 75%, network_trouble: 35%, website_trouble: 30%}

findings:
  vpn_trouble:
    label: VPN trouble
    ask: Is the VPN failing to connect or to work?
    also:
      [vpn won't connect, vpn not working, vpn problem, vpn issue, vpn fails, vpn error, vpn down,
       globalprotect won't connect, anyconnect won't connect, forticlient won't connect, can't get on vpn]
    also_not: [vpn works, vpn is fine]
    examples: [the vpn won't connect, I can't get on the vpn, unable to establish a vpn connection, my vpn is broken,
      having trouble with the vpn from my laptop, anyconnect gives an error, globalprotect fails to connect,
      user cannot log on to the vpn, the vpn keeps disconnecting, remote access to the company network is failing,
      the tunnel won't come up, forticlient is acting up, vpn is not getting connected,
      I can't dial in to the work network, the vpn throws me out, need help with a vpn fault,
      pulse secure connection fails, not able to use vpn at all, not able to connect vpn, vpn is not connecting,
      unable to access vpn, vpn login failing, vpn connection error, cannot open vpn,
      vpn getting disconnected frequently, facing issue with vpn, vpn client not starting, vpn stopped working,
      vpn page does not let me connect, remote connection by vpn fails, can not login to company vpn,
      vpn link gives error, the vpn drops all the time, vpn keeps disconnecting, I keep getting thrown off the vpn]
    otherwise: 0.1%
    cost: 0.2
  intranet_fails:
    label: Internal sites do not load
    ask: Do the intranet and other internal systems fail to load?
    also: [can't reach intranet, intranet won't load, can't access internal sites, intranet down, can't open intranet,
      intranet not working, can't access intranet]
    also_not: [intranet works]
    examples: [the intranet won't load, I can't reach any internal sites, company systems are unreachable,
      internal applications time out, unable to open the staff intranet page, unable to connect to intranet,
      intranet page not opening, company home page not loading, not able to access internal portal,
      internal links not working, intranet site gives error, cannot open any company site, intranet is not reachable,
      internal web tools not opening, no access to intranet since morning, staff hub page cannot be displayed,
      intranet times out]
    otherwise: 0.1%
    cost: 0.4
  vpn_shows_off:
    label: VPN shows as disconnected
    ask: Is the caller away from the office with the VPN showing as disconnected?
    help: Look at the VPN icon by the clock (Windows) or in the menu bar (macOS).
    also: [vpn disconnected, vpn is off, vpn icon grey, forgot vpn]
    examples: [the vpn icon says disconnected, I haven't switched the vpn on, the vpn client's status is not connected,
      I forgot to start the vpn]
    otherwise: 0.5%
    cost: 0.4
  vpn_hangs:
    label: VPN client hangs
    ask: Does the VPN client hang, or say that its service is not running?
    also: [vpn spinning, vpn frozen, vpn service not available, vpn agent not responding, vpn hangs,
      vpn connect button greyed out, vpn stuck on connecting]
    examples: [the vpn is stuck on connecting, the vpn client has frozen, it says the vpn service isn't running,
      the vpn's connect button is greyed out]
    otherwise: 0.1%
    cost: 0.4
  vpn_certificate_error:
    label: VPN certificate error
    ask: Does the VPN's error mention a certificate?
    also:
      [certificate validation failure, valid client certificate is required, vpn certificate expired,
       no valid certificates available, error 798, error 13801]
    examples: [the vpn says certificate validation failure, the vpn wants a valid client certificate,
      my vpn certificate has run out]
    otherwise: 0.1%
    cost: 0.4
  vpn_no_response:
    label: VPN server does not answer
    ask: Does the VPN say that its server is unreachable or timed out?
    also: [vpn times out, gateway not responding, vpn server unreachable, error 809, gateway is unresponsive]
    examples: [the vpn connection attempt times out, it says the vpn gateway isn't responding,
      the vpn server is unreachable]
    otherwise: 0.1%
    cost: 0.4
  vpn_up_but_useless:
    label: VPN connects but reaches nothing
    ask: Does the VPN show as connected while nothing internal opens?
    also: [vpn connected but nothing works, vpn connected no access, vpn no traffic, vpn connected nothing loads]
    examples: [the vpn says connected but nothing opens, I'm on the vpn yet can't reach anything,
      tunnel is up but passes no traffic]
    otherwise: 0.1%
    cost: 0.4
  others_lack_vpn:
    label: Others cannot use the VPN either
    ask: Are colleagues in other places also unable to connect to the VPN?
    help: Ask in the team's chat, or try the VPN from the desk's own test connection.
    also: [nobody can connect to vpn, vpn down for everyone, whole team vpn down, colleagues can't connect to vpn]
    examples: [my colleagues can't get on the vpn either, the vpn is down for everybody,
      all remote staff are failing to connect]
    otherwise: 0.1%
    cost: 1
  vpn_version_old:
    label: VPN client is out of date
    ask: Is the VPN client older than the approved version?
    help: Open About in the client's menu, on either system, and compare with the software portal.
    also: [vpn version not supported, old vpn client, vpn upgrade required, vpn upgrade failed, vpn client outdated]
    examples: [the vpn client is an old version, it says the vpn software must be upgraded,
      my vpn app is behind the approved release]
    otherwise: 0.3%
    cost: 2
  vpn_works_on_hotspot:
    label: VPN fails on this network only
    ask: Does the VPN work over a phone hotspot, though not on this network?
    help: Join the phone's hotspot from the Wi-Fi menu, connect the VPN, and open an internal site.
    also: [vpn works on hotspot, vpn works when tethered, vpn works on mobile data, vpn works on other networks]
    examples: [the vpn connects over my phone's hotspot, vpn is fine when I tether, the vpn only fails on this network]
    otherwise: 0.3%
    cost: 4

groups:
  vpn_signs:
    ask: What does the VPN client show?
    findings: [vpn_shows_off, vpn_hangs, vpn_certificate_error, vpn_no_response, vpn_up_but_useless]
    cost: 0.8

repairs:
  connect_vpn:
    label: Connect the VPN
    steps:
      - Open the VPN client, connect and approve the sign-in.
      - Open the drive or site again.
    cost: 1.5
    fixes: {vpn_not_started: 97%}
    examples: [I've already tried connecting the VPN, switched the VPN on, I clicked connect in the VPN client]
  restart_vpn_client:
    label: Restart the VPN client
    steps:
      - "Windows: quit the client and restart its service in services.msc."
      - "macOS: quit the client in Activity Monitor."
      - Open it again and connect.
    cost: 3
    fixes: {vpn_client_stuck: 88%, vpn_not_started: 95%}
    examples: [I've already restarted the VPN client, quit the VPN app and reopened it, I restarted the VPN service]
  reinstall_vpn_client:
    label: Install the current VPN client
    steps:
      - Download the approved version and note the gateway's address before removing the old one.
      - Install it, allow its network extension on macOS, and restart.
    cost: 15
    fixes: {vpn_client_outdated: 94%, vpn_client_stuck: 92%}
    examples: [I've already reinstalled the VPN, installed the latest VPN client, I updated AnyConnect already]
  renew_vpn_certificate:
    label: Renew the VPN certificate
    steps:
      - Sync the computer in the device management app, on either system.
      - If no new certificate arrives, ask the identity team to issue one.
    cost: 15
    fixes: {vpn_certificate_expired: 93%}
    examples: [I've already renewed the VPN certificate, a new certificate was issued,
      I synced the device to get a new certificate]
  use_other_network:
    label: Run the VPN over another network
    steps:
      - Connect through a phone hotspot.
      - For a lasting fix, ask the network team for a TLS profile, or move the home router to another address range.
    cost: 5
    fixes: {vpn_blocked: 94%, vpn_subnet_clash: 92%}
    examples: [I've already tried my phone's hotspot, tried the VPN on another network, I tethered to my mobile]
  report_vpn_outage:
    label: Report the VPN gateway to the network team
    steps:
      - Phone the network team with the gateway's name, the error and the start time.
      - Give the caller the standby gateway, if there is one.
    cost: 15
    fixes: {vpn_gateway_down: 95%}
    examples: [I've already reported the VPN outage, told the network team about the gateway,
      the VPN fault has been escalated]

# Browsers and websites.
# All numbers are model-estimated. Costs are in minutes.

causes:
  browser_cache_stale:
    label: The site's cookies or cached files are stale
    about: The browser keeps using old data for one site.
    also: [browser cache, stale cookies, bad cookies]
    examples: ["One site I use daily keeps looping back to its sign-in page or showing old content. Oddly, it works
      perfectly in an incognito window.",
      Single web application returns too many redirects or 400 bad request in the user's usual browser. It loads
      correctly in a private window and other browsers.]
    advice: Bookmark the site's home page, not its sign-in page.
    prior: 1.6%
    leads_to: {page_broken: 95%, fine_in_private_window: 93%, redirect_loop: 45%}
  extension_interferes:
    label: A browser extension breaks the page
    about: A blocker or other extension removes something that the site needs.
    also: [browser extension, ad blocker]
    examples: ["Since I added something to Chrome to get rid of adverts, parts of one site are missing and its buttons
      ignore me. In Edge it works.",
      "Page renders partially with ERR_BLOCKED_BY_CLIENT in the console. A toolbar add-on shows a blocked count, and the
      site works in a clean profile."]
    advice: Keep only approved extensions.
    prior: 0.65%
    leads_to: {page_broken: 93%, fine_in_private_window: 85%, extension_involved: 85%}
  browser_outdated:
    label: The browser is out of date
    about: The site needs features that this version lacks.
    also: [outdated browser, old browser]
    examples: [The site looks broken and has a banner telling me to switch to a supported version. Chrome has been
      showing a red update button for months.,
      "Web application shows an unsupported-browser notice and script errors. Installed build is many releases behind,
      and the same page works in another browser."]
    advice: Reopen the browser weekly so that updates apply.
    prior: 0.35%
    leads_to: {page_broken: 96%, browser_unsupported: 88%}
  pop_ups_blocked:
    label: The browser blocks the site's pop-ups
    about: A report, download or sign-in window is not allowed to open.
    also: [pop-up blocker, popup blocker]
    examples: ["When I click to view my payslip a new window is supposed to open, but all I get is a tiny icon flashing
      in the address bar.",
      "Report and download links on one portal appear inert. The rest of the site works, and the address bar indicates a
      suppressed window on each click."]
    advice: Allow pop-ups for that site only.
    prior: 0.55%
    leads_to: {website_trouble: 92%, one_site_only: 90%, window_does_not_open: 94%}
  site_down:
    label: The website itself is down
    about: The fault is at the site's end.
    also: [website outage, site outage]
    examples: [The supplier's portal shows 503 service unavailable for me and everyone on my team. All the other
      websites I try open as usual.,
      "Multiple users get 502 and 504 responses from one web application. Reproduced from the helpdesk on another
      network, and the vendor's status page lists an incident."]
    advice: Link further calls to one incident.
    prior: 0.8%
    leads_to:
      {website_trouble: 97%, one_site_only: 94%, server_error: 80%, site_fails_for_others: 94%, outage_posted: 45%}
  site_certificate_expired:
    label: The site's certificate has expired
    about: The browser cannot confirm that the site is genuine.
    also: [expired site certificate, expired ssl certificate]
    examples: [Since this morning one site gives a big red warning that my connection is not private. My colleagues get
      the same warning on that site.,
      One HTTPS host raises ERR_CERT_DATE_INVALID for all users in every browser. Client clocks are correct and the
      validity period ended yesterday.]
    advice: Do not click past the warning.
    prior: 0.25%
    leads_to: {website_trouble: 95%, one_site_only: 92%, certificate_warning: 97%, site_fails_for_others: 92%}
  site_filtered:
    label: The web filter blocks the site
    about: The site falls in a category that the company blocks.
    also: [web filter, content filter]
    examples: ["I need a website for work, but instead I get a page with our company logo saying that its category is
      against policy.",
      "User is shown the corporate block page for one URL, with a category and reference number. Other browsing is
      normal, and an exception is requested."]
    advice: Do not work round the filter.
    prior: 0.45%
    leads_to: {website_trouble: 96%, one_site_only: 92%, block_page: 94%}

effects:
  page_broken:
    label: A page does not work in this browser
    leads_to: {website_trouble: 97%, one_site_only: 85%, page_misbehaves: 80%, fine_in_other_browser: 92%}

findings:
  website_trouble:
    label: Website or browser trouble
    ask: Is there trouble with a website or the browser?
    also:
      [website not working, page won't load, site won't load, can't open website, browser problem,
       site can't be reached, website won't load, chrome not working, portal not working, site not working,
       can't access website, portal won't load]
    examples: [the website won't load, unable to open the web page, I can't get onto the site,
      the portal is not opening in my browser, chrome is playing up, having trouble with my web browser,
      the url gives an error, this page can't be displayed, user cannot reach the supplier's website,
      internet explorer is not working properly, the web app doesn't come up, edge won't open any of my bookmarks,
      the link takes me to an error page, site is not accessible for me, unable to view the sharepoint site,
      our online portal is broken, the homepage is not coming, firefox throws an error on the webpage,
      hr portal not opening, unable to access the web portal, site is not loading, web link not working,
      unable to connect to the website, cannot open sharepoint page, internet explorer not opening pages,
      browser keeps giving error, portal page shows error, not able to browse vendor site, web shop is not reachable,
      url is not opening, training website not launching, bank site cannot be displayed, ie has stopped responding,
      self service portal is down]
    otherwise: 0.1%
    cost: 0.2
  one_site_only:
    label: Only one site is affected
    ask: Is only one site affected?
    also: [just one website, one particular site, rest of internet is fine]
    examples: [it's only this one website, every site opens except that one, just a single web page is affected,
      the fault is limited to one url]
    otherwise: 0.2%
    cost: 0.3
  page_misbehaves:
    label: Page loads but is broken
    ask: Does the page load, but look wrong or ignore clicks?
    also: [page half loads, blank white page, page looks wrong, layout broken, page keeps spinning]
    examples: [the page loads but the buttons do nothing, the site's layout is all jumbled,
      I only get a blank white page, half of the web page is missing, nothing happens when I click submit on the site,
      the webpage renders incorrectly]
    otherwise: 0.2%
    cost: 0.3
  redirect_loop:
    label: Redirect or cookie error
    ask: Does the site report too many redirects, a bad request or an expired session?
    also:
      [ERR_TOO_MANY_REDIRECTS, too many redirects, redirected you too many times, 400 bad request, cookie too large,
       session expired, redirect loop]
    examples: [the page says it redirected too many times, the site keeps saying my session has expired,
      I get bad request header too long, the site bounces me between pages endlessly]
    otherwise: 0.1%
    cost: 0.4
  browser_unsupported:
    label: Browser is reported as out of date
    ask: Does the site or the browser say that the browser needs updating?
    also:
      [unsupported browser, browser not supported, update your browser, browser out of date, relaunch to update,
       old browser]
    examples: [the site says my browser isn't supported, a banner tells me to update my browser,
      chrome says this version is out of date]
    otherwise: 0.1%
    cost: 0.4
  window_does_not_open:
    label: Pop-up window does not open
    ask: Does a link that should open a new window do nothing?
    also: [pop-up blocked, popup blocked, popup won't open, new window doesn't open, report window doesn't appear]
    examples: [the pop-up window never opens, the browser says a pop-up was blocked,
      the link should open a new window but nothing appears, the download window doesn't come up on the site]
    otherwise: 0.1%
    cost: 0.3
  server_error:
    label: Site gives a server error
    ask: Does the site show a server error such as 500, 502 or 503?
    also: ["502 bad gateway", internal server error, service unavailable, "504 gateway timeout", error 500,
      down for maintenance, bad gateway, error 503, http 503]
    examples: [the site shows 503 service unavailable, I get an internal server error on the page,
      the website returns bad gateway, the page says it's down for maintenance]
    otherwise: 0.1%
    cost: 0.4
  certificate_warning:
    label: Browser certificate warning
    ask: Does the browser warn that the connection is not private?
    also:
      [connection is not private, ERR_CERT_DATE_INVALID, ERR_CERT_AUTHORITY_INVALID, SEC_ERROR_EXPIRED_CERTIFICATE,
       ssl error, site not secure, certificate warning, site certificate expired]
    examples: [the browser says my connection is not private, I get a warning about the site's security certificate,
      ssl error when opening the page, chrome warns that the site isn't secure]
    otherwise: 0.1%
    cost: 0.3
  block_page:
    label: Web filter's block page
    ask: Does a company page say that the site is blocked?
    also:
      [website blocked, site blocked, blocked category, web filter, blocked by your organisation, url blocked,
       blocked by your organization]
    examples: [a company page says this site is blocked, the web filter stops me opening it,
      it says this website category is against policy, please unblock this website]
    otherwise: 0.1%
    cost: 0.3
  site_fails_for_others:
    label: Site fails for others too
    ask: Does the site fail in the same way for other people?
    help: Open the same address from the desk's own computer.
    also: [site down for everyone, colleagues get same error, nobody can open site, website down for whole team]
    examples: [my colleagues get the same error on that site, nobody can open the website,
      the page fails from the helpdesk's computer too]
    otherwise: 0.1%
    cost: 1
  fine_in_private_window:
    label: Site fails only outside a private window
    ask: Does the site work in a private window?
    help: In Chrome, Edge or Safari, press Ctrl+Shift+N on Windows or Command+Shift+N on macOS.
    also:
      [works in incognito, works in private window, works in inprivate, fine in incognito, works in private browsing]
    examples: [the site works in incognito, it loads properly in a private window, inprivate mode gets round it]
    otherwise: 0.2%
    cost: 1
  fine_in_other_browser:
    label: Site fails in this browser only
    ask: Does the site work in another browser?
    help: Try Edge on Windows or Safari on macOS, or Chrome if one of those is the one that fails.
    also:
      [works in edge, works in firefox, works in another browser, works in safari, works in chrome,
       fine in other browser]
    examples: [the page works if I use Firefox instead, it opens properly in a different browser,
      the site only fails in Chrome]
    otherwise: 0.2%
    cost: 1.5
  extension_involved:
    label: An extension is acting on the page
    ask: Does an extension show that it blocked or changed something on the page?
    help: Open the extensions menu by the address bar, and look for a count or a recent addition.
    also: [ad blocker, adblock, ERR_BLOCKED_BY_CLIENT, ublock, new browser extension]
    examples: [my ad blocker shows blocked items on that page, I recently added a browser extension,
      a plugin says it stopped a script on the site]
    otherwise: 0.3%
    cost: 2

groups:
  page_signs:
    ask: What does the browser show?
    findings:
      [page_misbehaves, redirect_loop, server_error, certificate_warning, block_page, browser_unsupported, dns_error]
    cost: 0.8

repairs:
  clear_site_data:
    label: Clear the site's cookies and cache
    steps:
      - Copy any text from unsent forms. The caller will have to sign in to the site again.
      - >-
        Chrome or Edge: select the icon left of the address, and delete the site's data. Safari: Settings > Privacy >
        Manage Website Data.
      - Reload the page.
    cost: 3
    fixes: {browser_cache_stale: 94%}
    examples: [I've already cleared the cache, deleted my cookies, I wiped the browsing data]
  disable_extensions:
    label: Turn off the extension
    steps:
      - Open the browser's Extensions page and turn off those that the company does not require.
      - Turn them on one at a time to find the culprit.
    cost: 3
    fixes: {extension_interferes: 94%}
    examples: [I've already disabled my extensions, turned off the ad blocker, I removed the browser plugins]
  update_browser:
    label: Update the browser
    steps:
      - "Chrome, Edge or Firefox: open About in the menu, let it update and relaunch."
      - "Safari: use System Settings > General > Software Update."
    cost: 4
    fixes: {browser_outdated: 94%}
    examples: [I've already updated the browser, installed the latest Chrome, I brought Edge up to date]
  allow_pop_ups:
    label: Allow pop-ups for the site
    steps:
      - Select the blocked pop-up icon in the address bar, and allow this site.
      - In Safari, use Settings > Websites > Pop-up Windows.
    cost: 1.5
    fixes: {pop_ups_blocked: 96%}
    examples: [I've already allowed pop-ups, turned off the pop-up blocker, I added the site to the pop-up exceptions]
  report_site:
    label: Report the fault to the site's owner
    steps:
      - Send the address, the exact error and the time to the application team or supplier.
      - Confirm with the caller once it is back.
    cost: 12
    fixes: {site_down: 94%, site_certificate_expired: 95%}
    examples: [I've already told the site's owner, reported it to the web team, I raised it with the website's supplier]
  request_site_access:
    label: Ask for the site to be unblocked
    steps:
      - Send the address, the category shown and the business reason to the security team.
      - Have the caller try again once it is approved.
    cost: 10
    fixes: {site_filtered: 88%}
    examples: [I've already asked for the site to be unblocked, sent security a whitelist request,
      I applied for a web filter exception]

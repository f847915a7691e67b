# Mail and the mail app.
# All numbers are model-estimated. Costs are in minutes.

causes:
  mail_set_offline:
    label: Outlook is set to work offline
    about: The Work Offline switch was turned on, usually by accident.
    also: [offline mode, work offline]
    examples: ["My emails are all sitting in the outbox and the last new one was yesterday. Outlook has a red cross on
      its icon, but the internet works.",
      Outlook has stopped sending and receiving while webmail is current. Status bar reads Working Offline and the
      ribbon toggle on Send / Receive is highlighted.]
    advice: Show the caller where the status bar reports the connection.
    prior: 0.8%
    leads_to: {mail_disconnected: 98%, work_offline_on: 95%}
  mailbox_full:
    label: The mailbox is full
    about: It has reached its quota, which stops sending and then receiving.
    also: [full mailbox, mailbox quota]
    examples: ["I've been getting warnings about my mail storage for weeks, and now everything I send is refused. People
      say their messages to me come back.",
      "Sending is prohibited with a size-limit notice, and inbound mail returns 5.2.2. Usage stands at the limit, with
      years of large items retained."]
    advice: Turn on automatic archiving.
    prior: 1.1%
    leads_to: {mail_trouble: 95%, cannot_send: 88%, mail_not_arriving: 40%, quota_message: 92%}
  mail_profile_damaged:
    label: The Outlook profile or cache is damaged
    about: The local copy of the mailbox cannot be opened or synced.
    also: [corrupt outlook profile, corrupt ost]
    examples: [Outlook sits on loading profile and then says the set of folders cannot be opened. I can read my mail in
      the browser as usual.,
      "Outlook fails to launch, including in safe mode, with data file error 0x8004010F. Webmail works normally and the
      mailbox opens on another computer."]
    advice: Cache fewer months of a large mailbox.
    prior: 1.1%
    leads_to:
      {mail_trouble: 92%, mail_disconnected: 45%, mail_app_fails: 60%, data_file_error: 60%,
       only_mail_app_affected: 93%}
  mail_add_in_fault:
    label: An Outlook add-in is crashing it
    about: An add-in hangs the app as it loads or sends.
    also: [outlook add-in, outlook plugin]
    examples: ["Outlook freezes and closes a few seconds after I open it, ever since the CRM toolbar was installed. In
      safe mode it runs happily.",
      "Outlook crashes on launch or on send, with a third-party module named in the event log. Stable under outlook
      /safe, and webmail is unaffected."]
    advice: Update the add-in before turning it on again.
    prior: 0.8%
    risk: {os: {windows: 3}}
    leads_to:
      {mail_trouble: 92%, mail_app_fails: 94%, crashes: 45%, fine_without_add_ins: 90%, only_mail_app_affected: 93%}
  attachment_too_big:
    label: An attachment is too large
    about: The message is over the size limit, and may hold up the outbox.
    also: [oversized attachment, attachment size limit]
    examples: ["I tried to email a video to a customer and it has been in my outbox ever since, with my other messages
      queuing behind it.",
      "One outbound message is rejected with 5.3.4 and holds up the outbox. It carries a 60 MB presentation, while short
      test messages go through webmail."]
    advice: Share large files by link.
    prior: 0.65%
    leads_to: {mail_trouble: 95%, cannot_send: 90%, large_attachment: 94%}
  mail_rule_misfiles:
    label: A rule or filter is hiding mail
    about: The caller's own rule or view puts messages out of sight.
    also: [inbox rule, mail filter]
    examples: ["Emails from my manager seem to skip my inbox. When I search I find them, unread, in a folder I set up
      for newsletters.",
      User reports missing mail from certain senders. Message trace shows successful delivery followed by an automatic
      move to a subfolder or Deleted Items.]
    advice: Treat a rule that the caller did not make as a break-in.
    prior: 0.65%
    leads_to: {mail_trouble: 95%, mail_not_arriving: 85%, some_senders_missing: 80%, found_in_other_folder: 92%}
  mail_quarantined:
    label: The spam filter is holding mail
    about: A wanted message was put in quarantine.
    also: [spam filter, mail quarantine]
    examples: ["A supplier swears they've sent me the invoice three times and I'm still waiting. All my other mail
      arrives, and I've searched every folder.",
      Expected mail from one external domain is missing from the mailbox. Message trace shows it was held at the gateway
      with a high spam score.]
    advice: Show the caller the quarantine digest.
    prior: 1.1%
    leads_to: {mail_trouble: 95%, mail_not_arriving: 88%, some_senders_missing: 94%, found_in_quarantine: 94%}
  mail_service_down:
    label: The mail service is down
    about: The fault is at the server or the provider.
    also: [email outage, exchange outage]
    examples: ["Email stopped for all of us at the same time. Outlook says trying to connect, and the web version and
      our phones are failing too.",
      "Multiple users across sites report Outlook disconnected and webmail errors. Service health shows an active
      Exchange incident, and other internet access is normal."]
    advice: Link further calls to one incident.
    prior: 0.45%
    leads_to: {mail_disconnected: 94%, others_lack_mail: 93%, outage_posted: 70%, mail_trouble: 80%}
  recipient_address_stale:
    label: The recipient's address is wrong or stale
    about: Autocomplete offers a mistyped or retired address.
    also: [wrong email address, autocomplete entry]
    examples: ["Whenever I email one colleague who recently changed her name, it bounces straight back as undeliverable.
      Mail to everybody else goes through.",
      "Messages to a single contact return NDR 5.1.1 or an IMCEAEX string. The sender picks the name from Outlook's
      suggestions, and other senders reach that contact."]
    advice: Pick recipients from the address book after a name change.
    prior: 0.45%
    leads_to: {mail_trouble: 95%, cannot_send: 50%, mail_bounces: 95%}

effects:
  mail_disconnected:
    label: The mail app is not reaching the server
    leads_to: {mail_trouble: 95%, cannot_send: 80%, mail_not_arriving: 85%, mail_shows_disconnected: 88%}

findings:
  mail_trouble:
    label: Email trouble
    ask: Is there trouble with email?
    also:
      [email not working, outlook not working, email problem, email issue, outlook problem, outlook issue,
       mail not working, email down, can't access email, email playing up]
    also_not: [email works, email is fine]
    examples: [my email isn't working, having problems with outlook, unable to get into my mailbox,
      I can't access my e-mail, something is wrong with my mail, outlook is acting up, user reports an email fault,
      ms outlook gives an error, can't read my emails, mail is not functioning on my laptop,
      need help with an outlook problem, my inbox is misbehaving, exchange mailbox issue for this user,
      unable to use webmail, apple mail has gone wrong, the shared mailbox won't open, my mails are having some problem,
      office 365 email is broken for me, unable to access mailbox, not able to open my mails, outlook giving error,
      mail issue on laptop, emails not working on phone, cannot access mail on tablet, outlook not functioning properly,
      webmail not opening, unable to connect to my email, outlook search gives no result, facing problem in outlook,
      mail account not working, outlook calendar throws error, cannot open group mailbox]
    otherwise: 0.1%
    cost: 0.2
  cannot_send:
    label: Mail does not send
    ask: Does mail fail to send?
    also:
      [can't send email, stuck in outbox, can't send mail, email not going out, message won't send, sitting in outbox,
       outlook won't send]
    examples: [I can't send any emails, my messages are stuck in the outbox, unable to send mail from outlook,
      outgoing mail is failing, the email just sits there unsent, mails are not going from my side,
      I get an error when I press send, not able to send mails, mails staying in outbox, email sending failed,
      outgoing mails not going, cannot send mail to outside, outlook not sending, send button gives error,
      reply does not go out, messages pending in outbox, unable to send from shared mailbox,
      cannot send mail from phone, my mails are not leaving]
    otherwise: 0.1%
    cost: 0.3
  mail_not_arriving:
    label: Mail is not arriving
    ask: Is expected mail failing to arrive?
    also:
      [not receiving email, no new emails, inbox not updating, not getting emails, email not coming through,
       missing emails, email never arrived, outlook not syncing, no new mail]
    examples: [I'm not receiving any emails, my inbox has stopped updating, no new mail is coming in,
      an email I'm expecting never arrived, incoming messages are not delivered to the user,
      outlook isn't fetching my latest mail, mails are not reaching me, mails not updating,
      not receiving mails from outside, inbox not refreshing, no mail received since morning,
      emails not syncing on mobile, new mails not downloading, outlook folders not updating, unable to receive e-mail,
      mail sync stopped on iphone, incoming mail is delayed, customer mails not coming, latest emails not showing]
    otherwise: 0.2%
    cost: 0.3
  mail_shows_disconnected:
    label: Mail app shows no connection
    ask: Does the mail app say Disconnected, Offline or Trying to connect?
    also:
      [outlook disconnected, outlook trying to connect, outlook offline, can't connect to exchange,
       connection to microsoft exchange is unavailable, 0x8004011D]
    examples: [outlook says disconnected at the bottom, the status bar is stuck on trying to connect,
      outlook can't reach the exchange server, my mail app shows as offline, outlook is not connecting,
      not able to connect outlook to server, unable to connect to exchange, outlook showing disconnected,
      mail server connection lost in outlook, outlook not going online, outlook always trying to connect,
      exchange server unavailable in outlook, mail client cannot contact server, outlook loses connection to exchange,
      cannot connect to mail server, mailbox shows not connected]
    otherwise: 0.1%
    cost: 0.4
  work_offline_on:
    label: Work Offline is on
    ask: Is Outlook's Work Offline switch on?
    help: "Windows: look on the Send / Receive tab. macOS: look in the Outlook menu."
    also: [working offline, outlook offline mode, work offline highlighted, red x on outlook icon]
    examples: [the work offline button is highlighted, outlook's status bar says working offline,
      work offline is ticked in the menu]
    otherwise: 0.1%
    cost: 0.5
  quota_message:
    label: Mailbox full warning
    ask: Is there a warning that the mailbox is full?
    also: [mailbox full, mailbox quota exceeded, over quota, mailbox size limit, inbox full, 5.2.2]
    examples: [it says my mailbox is full, I got a warning that I'm over my mail quota,
      my inbox has reached its size limit, no storage left in the mailbox]
    otherwise: 0.2%
    cost: 0.4
  mail_app_fails:
    label: Outlook crashes or will not open
    ask: Does Outlook crash, freeze or fail to open?
    also:
      [outlook crashes, outlook won't open, outlook freezes, outlook not responding, stuck on loading profile,
       outlook hangs, outlook closes itself, outlook won't start]
    examples: [outlook won't open, outlook keeps crashing, unable to launch ms outlook,
      outlook hangs on loading profile, my email program freezes, outlook says not responding,
      the mail app closes by itself, I click the outlook icon and nothing happens,
      outlook doesn't get past the splash screen, user cannot start the outlook client,
      outlook locks up when I open a message, mail client terminates on launch, my outlook is not starting up,
      outlook just spins and never loads, outlook quits as soon as I reply, can't get outlook to come up,
      outlook goes white and stalls, outlook shuts down and restarts over and over, outlook is hanging,
      outlook stuck at start screen, not able to open outlook, outlook stopped responding, outlook freezing frequently,
      outlook keeps on loading, outlook crash on opening, ms outlook not getting started,
      outlook stays on processing screen, mail client does not load, outlook closing automatically,
      outlook has quit working and closes, outlook fails to start]
    otherwise: 0.1%
    cost: 0.3
  data_file_error:
    label: Outlook data file error
    ask: Does Outlook report an error with its data file or folders?
    also: [set of folders cannot be opened, "0x8004010F", data file cannot be accessed, cannot open the outlook window,
      outlook database needs rebuilding]
    examples: [outlook says the set of folders cannot be opened, an error says the ost file is damaged,
      outlook's data file can't be accessed]
    otherwise: 0.1%
    cost: 0.4
  large_attachment:
    label: Very large attachment
    ask: Does an unsent message have an attachment over about 20 MB?
    also:
      [attachment too large, attachment too big, attachment exceeds limit, big attachment, message size exceeds, 5.3.4,
       large attachment, huge attachment]
    examples: [the email has a huge attachment, it says the attachment exceeds the size limit,
      I attached a big video to the message, the file is too large to email]
    otherwise: 0.2%
    cost: 0.4
  some_senders_missing:
    label: Only some mail is missing
    ask: Is mail missing only from certain senders?
    also: [certain senders, other emails arrive, particular sender]
    examples: [only one customer's emails fail to reach me, mail from certain senders never shows up,
      everyone's messages arrive except the supplier's, emails from one domain are missing]
    otherwise: 0.1%
    cost: 0.3
  mail_bounces:
    label: Mail bounces as unknown recipient
    ask: Does a message bounce back saying that the recipient was not found?
    also: [undeliverable, bounce back, recipient not found, "5.1.1", "5.1.10", IMCEAEX, email bounces]
    examples: [my email bounced back, I get an undeliverable notice, it says the recipient address wasn't found,
      non-delivery report says user unknown, the message was returned to sender]
    otherwise: 0.1%
    cost: 0.3
  others_lack_mail:
    label: Others have no email either
    ask: Is email down for other people too?
    also:
      [email down for everyone, nobody has email, whole team email down, no one is getting email,
       outlook down for everyone]
    examples: [my colleagues have no email either, mail is down for the whole department, nobody here can use outlook]
    otherwise: 0.1%
    cost: 0.5
  only_mail_app_affected:
    label: Webmail works but the app does not
    ask: Does webmail work normally while the mail app fails?
    help: Sign in to webmail in a browser and send a test message.
    also: [webmail works, owa works, email works in browser, email works on phone, web version works, webmail is fine]
    examples: [my mail works in the browser, "webmail is fine, only the app fails", I can get my email on my phone]
    otherwise: 0.2%
    cost: 2
  fine_without_add_ins:
    label: Outlook fails only with its add-ins
    ask: Does the fault go away when Outlook runs without add-ins?
    help: "Windows: run outlook /safe (classic Outlook). macOS: turn add-ins off under Get Add-ins."
    also: [outlook works in safe mode, add-in error, add-in caused outlook to crash, outlook opens in safe mode]
    examples: [outlook runs properly in safe mode, it works once the add-ins are off,
      outlook blames an add-in for the problem]
    otherwise: 0.1%
    cost: 2
  found_in_other_folder:
    label: Missing mail is in another folder
    ask: Does a search find the missing mail in another folder?
    help: In webmail, search all folders for the sender, including Junk and Deleted Items.
    also:
      [email goes to wrong folder, email goes to deleted items, email goes to junk, emails moved automatically,
       emails end up in archive]
    examples: [the missing emails were in deleted items, my mail is landing in the junk folder,
      a search found the messages in another folder]
    otherwise: 0.2%
    cost: 1.5
  found_in_quarantine:
    label: Missing mail is in quarantine
    ask: Is the missing message in the spam quarantine?
    help: Run a message trace for the sender in the mail admin portal.
    also: [email quarantined, held by spam filter, blocked as spam]
    examples: [the message is held in quarantine, the spam filter caught the email,
      message trace shows it as quarantined]
    otherwise: 0.1%
    cost: 3

groups:
  mail_signs:
    ask: What is going wrong with email?
    findings: [cannot_send, mail_not_arriving, mail_app_fails, mail_bounces, mail_shows_disconnected, quota_message]
    cost: 0.7

repairs:
  go_online:
    label: Turn off Work Offline
    steps:
      - "Windows: Send / Receive > Work Offline. macOS: Outlook menu > Work Offline."
      - Wait for the status bar to say Connected.
    cost: 1
    fixes: {mail_set_offline: 98%}
    examples: [I've already turned off Work Offline, toggled the Work Offline button, I switched Outlook back online]
  archive_mail:
    label: Make room in the mailbox
    steps:
      - Turn on the online archive and move old, large messages into it.
      - Raise the quota if policy allows.
    cost: 10
    fixes: {mailbox_full: 95%}
    examples: [I've already archived my old mail, deleted loads of emails to make room, my mailbox quota was raised]
  back_up_mail:
    label: Save mail that exists only on this computer
    steps:
      - Copy the text of unsent drafts and anything in the Outbox.
      - "Export local folders and archives: to a .pst file on Windows, or an .olm file on macOS."
    cost: 6
    backup: true
    examples: [I've already exported my mail, saved my local folders to a pst, I copied my unsent drafts]
  rebuild_mail_profile:
    label: Rebuild the Outlook profile
    steps:
      - "Windows: Control Panel > Mail > Show Profiles > Add, and make the new profile the default."
      - "macOS: Outlook > Settings > Accounts, then reset the account."
      - Let the mailbox download again.
    cost: 15
    fixes: {mail_profile_damaged: 93%, mail_set_offline: 90%}
    loses_data: true
    needs: [back_up_mail]
    examples: [I've already made a new Outlook profile, recreated the mail profile,
      I removed my mail account and added it again]
  disable_add_ins:
    label: Turn off the faulty add-in
    steps:
      - "Windows: run outlook /safe, then File > Options > Add-ins. macOS: open Get Add-ins."
      - Turn them all off, then on one at a time to find the culprit.
    cost: 5
    fixes: {mail_add_in_fault: 92%}
    examples: [I've already disabled the add-ins, turned off Outlook's plugins, I removed the suspect add-in]
  send_as_link:
    label: Send the attachment as a link
    steps:
      - Move the stuck message from Outbox to Drafts.
      - Replace the attachment with a link to the file in company storage.
    cost: 3
    fixes: {attachment_too_big: 96%}
    examples: [I've already tried sending it as a link, replaced the attachment with a link,
      I shared the file from OneDrive instead]
  correct_mail_rules:
    label: Correct the mail rules and filters
    steps:
      - In webmail settings, review the rules and blocked senders with the caller, and clear any view filter.
      - Turn off the rule at fault. If the caller did not make it, leave it in place and phone security.
    cost: 5
    fixes: {mail_rule_misfiles: 93%}
    examples: [I've already checked my mail rules, turned off my inbox rules, I cleared the view filter]
  release_mail:
    label: Release the message from quarantine
    steps:
      - Check that the sender is real and that the message was not held for malware or phishing.
      - Release it and report it as a false positive.
    cost: 5
    fixes: {mail_quarantined: 95%}
    examples: [I've already released it from quarantine, the admin released the held message,
      marked it as a false positive]
  report_mail_outage:
    label: Report the outage to the mail team
    steps:
      - Send the start time, the error and who is affected.
      - Post a status notice somewhere other than email.
    cost: 15
    fixes: {mail_service_down: 95%}
    examples: [I've already told the mail team, reported the email outage, it was escalated to the Exchange admins]
  correct_recipient:
    label: Correct the recipient's address
    steps:
      - Start typing the name, and remove the suggestion with its X.
      - Choose the person from the address book, or confirm the address with them.
    cost: 2
    fixes: {recipient_address_stale: 93%}
    examples: [I've already retyped the address, deleted the autocomplete entry,
      I picked the recipient from the address book]

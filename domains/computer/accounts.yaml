# Passwords, accounts and user profiles.
# All numbers are model-estimated. Costs are in minutes.

causes:
  password_forgotten:
    label: The password is forgotten
    about: The caller is entering a password that is not the current one.
    also: [forgotten password]
    examples: [I came back from holiday and my mind is blank. I've tried every password I can think of and it says each
      one is incorrect.,
      "User requests a password reset after leave. Unsure of current credentials, with bad-password failures logged on
      both the workstation and web sign-in."]
    advice: Enrol the caller in self-service reset and the password manager.
    prior: 4.5%
    leads_to: {password_refused: 97%, unsure_of_password: 85%, locked_out: 12%}
  password_expired:
    label: The password has expired
    about: It passed its age limit without being changed.
    also: [expired password, password expiry]
    examples: ["I kept putting off those reminders to change my password, and this morning it refuses my usual one and
      says it must be changed.",
      "Logon refused with a prompt to change credentials. Directory shows the password was last set beyond the maximum
      age, and VPN sign-in fails as well."]
    advice: Update it on the phone too, or the account may lock.
    prior: 2.5%
    leads_to:
      {password_refused: 60%, sign_in_trouble: 90%, expiry_message: 80%, directory_shows_expired: 97%, tunnel_down: 8%}
  account_locked:
    label: The account is locked after wrong attempts
    about: A few mistyped passwords have set off the lockout.
    also: [account lockout, locked account]
    examples: ["I mistyped my password a few times and now it says there were too many attempts. Can you unlock me so I
      can get back in?",
      "User requests an unlock after several failed logons. Directory shows the bad-password threshold was reached, and
      sign-in is refused on all devices."]
    advice: If it locks again by itself, look for a device with an old password.
    prior: 3.1%
    leads_to: {locked_out: 98%, password_rejected: 35%, unsure_of_password: 15%}
  old_password_saved:
    label: A device keeps trying an old password
    about: A phone, drive mapping or saved sign-in locks the account again and again.
    also: [cached password, cached credentials, old saved password]
    examples: ["Ever since I changed my password I get locked out several times a day. You unlock me, and within the
      hour it happens again.",
      Recurring lockouts following a recent password change. Event 4740 entries trace repeated bad attempts to the
      user's mobile device while the user is idle.]
    advice: Change the password on every device on the same day.
    prior: 0.9%
    leads_to: {locked_out: 95%, locks_repeatedly: 88%, password_just_changed: 85%, password_prompts: 35%}
  keyboard_layout_wrong:
    label: Caps Lock or the keyboard layout is wrong
    about: The keys produce other characters than the caller expects.
    also: [caps lock, keyboard layout]
    examples: ["I'm certain of my password but this laptop says it's wrong. When I type it in the name box, the symbols
      come out as different ones.",
      "Password rejected at one workstation only. Test typing shows transposed letters and symbols, and the language
      indicator at the logon screen has changed."]
    advice: Remove keyboard layouts that the caller does not use.
    prior: 0.75%
    leads_to: {sign_in_trouble: 92%, password_rejected: 92%, typing_comes_out_wrong: 93%}
  account_disabled:
    label: The account is disabled
    about: It reached its end date, or was disabled after leave or by mistake.
    also: [disabled account, deactivated account]
    examples: ["I'm a contractor and my contract was just extended, but today every system turns me away and tells me to
      see my administrator about my account.",
      Returning employee refused at sign-in on all devices with AADSTS50057. The directory object has passed its end
      date and needs manager approval to restore.]
    advice: Ask managers to report contract extensions early.
    prior: 0.55%
    leads_to: {sign_in_trouble: 97%, disabled_message: 85%, fails_on_other_device: 95%}
  domain_trust_lost:
    label: The computer has lost its trust with the domain
    about: Its machine password no longer matches the directory's.
    also: [domain trust, broken secure channel]
    examples: ["I took a spare laptop out of the cupboard, and when I sign in it says something about a trust
      relationship with the primary domain.",
      "Domain logon fails for every user on one long-offline workstation. Error cites the server's security database and
      the computer account, while local admin logon succeeds."]
    advice: Connect spare computers to the company network every few weeks.
    prior: 0.25%
    risk: {os: {macos: 0}}
    leads_to: {sign_in_trouble: 97%, trust_message: 93%}
  keychain_out_of_step:
    label: The Mac's keychain has the old password
    about: The password was changed elsewhere, so the login keychain stays locked.
    also: [keychain problem, keychain mismatch]
    examples: ["I changed my work password on the website, and now my Mac throws up box after box asking for the login
      keychain password.",
      macOS user gets persistent Local Items and login keychain prompts after a directory password reset. The prompts
      accept only the previous password.]
    advice: Change the password from the Mac itself next time.
    prior: 0.35%
    risk: {os: {windows: 0}}
    leads_to: {sign_in_trouble: 90%, keychain_prompts: 94%, password_just_changed: 88%, password_prompts: 60%}
  user_profile_damaged:
    label: The Windows user profile is damaged
    about: Windows cannot load the profile and offers an empty one.
    also: [corrupt profile, corrupted user profile]
    examples: ["I signed in and my desktop is bare, with all my icons and documents gone. A message says I'm using a
      temporary profile.",
      "User Profile Service fails at logon and Windows loads a default desktop. Settings are discarded at sign-out, and
      the original folder remains under Users."]
    advice: "Save nothing in a temporary profile: it is erased at sign-out."
    prior: 0.25%
    risk: {os: {macos: 0}}
    leads_to: {sign_in_trouble: 92%, temporary_profile: 93%, files_missing: 45%}

effects:
  password_refused:
    label: The directory refuses the password
    leads_to: {sign_in_trouble: 97%, password_rejected: 93%, fails_on_other_device: 93%}
  locked_out:
    label: The account is locked out
    leads_to: {sign_in_trouble: 97%, lockout_message: 85%, directory_shows_locked: 96%, fails_on_other_device: 90%}

findings:
  sign_in_trouble:
    label: Sign-in or account trouble
    ask: Is there trouble with signing in or with the account?
    also: [can't log in, can't sign in, can't login, can't logon, login problem, login issue, login failed,
      sign in failed, can't get into account, can't access account, login not working, password reset, logon problem,
      logon failed, authentication failed]
    also_not: [can log in fine]
    examples: [I can't log in to my computer, unable to sign on to the system, user not able to logon to his account,
      it won't let me into my account, I would like my password reset, requesting a pw reset for this user,
      could you issue me a new windows password, password reset needed for the erp system,
      reset the login password for my colleague, having problems with my login, my logon attempt fails every time,
      I can't get past the sign-in screen, authentication failure at logon, single sign-on is failing for me,
      unable to log into the hr application, my user id is not working, login not possible for me,
      I can't get into Microsoft 365, unable to change my password, the self-service password tool gives me an error,
      cannot login to skype or teams, she has trouble accessing her user account, not able to login in erp,
      cannot sign in to hr portal, login issue in crm, skype sign in is failing, my account is not working,
      user unable to log on to windows, can not enter in the application with my user, portal login gives error,
      unable to access my account, login to sales tool not happening, not able to logon to sap production,
      sso portal does not log me in, employee self service login failing, cannot log into the training site,
      unable to get into my pc, teams not signing in, problem to login on ticket system, his id is not letting him in,
      login error in cad application, password manager login fails]
    otherwise: 0.1%
    cost: 0.2
  password_rejected:
    label: Password is rejected
    ask: Does it say that the password is wrong?
    also:
      [incorrect password, wrong password, password not working, invalid credentials, AADSTS50126,
       password not accepted, invalid username or password, password box shakes, won't take password]
    examples: [it says my password is incorrect, my password is not being accepted, the system refuses my password,
      getting invalid username or password, user's credentials are rejected at logon, my usual password no longer works,
      it tells me wrong password every time, the login box shakes when I type the password,
      error says name or password is not correct, windows doesn't recognise my password, his passphrase gets refused,
      bad password error on sign-in, I type the right password but it says wrong, sap says my logon details are invalid,
      the pw is not valid it says, it won't take my login details, password doesn't work for the portal,
      credentials refused, erp not taking my password, new password is not accepted, password showing invalid,
      user id and password not accepted, windows password not working, application says wrong credentials,
      portal rejects my password, getting incorrect password error, login says bad user name or password,
      laptop does not accept password, correct password still refused]
    otherwise: 0.1%
    cost: 0.3
  unsure_of_password:
    label: Unsure of the password
    ask: Is the caller unsure what the password is?
    also: [forgot password, forgotten password, can't remember password, lost password, don't know password]
    also_not: [password is definitely right]
    examples: [I forgot my password, I can't remember what my password is, user has forgotten her windows password,
      my password has slipped my mind, I don't know my login password, no idea what I set the password to,
      I lost the note with my password, he does not recall his credentials, not sure which password I should use,
      forgot pw for the erp system, I've mixed up all my passwords, my mind has gone blank on the password,
      password is not in my memory anymore, I have misplaced my login details, employee can't think of his passcode,
      I've been guessing at my password]
    otherwise: 0.3%
    cost: 0.3
  expiry_message:
    label: Password expiry message
    ask: Has there been a message that the password has expired or must be changed?
    also: [password expired, AADSTS50055, password must be changed, password expiry warning, password ran out]
    examples: [it says my password has expired, a message tells me I must change my password, user's password ran out,
      got a notice that my password is expiring, logon says the password is too old, expired pw on the windows account,
      windows password got expired, erp password is expired, password expired cannot continue, my pw has lapsed,
      getting password expired error, user missed the password expiry, system forces change of expired password,
      password validity is over, portal says password outdated, warning password will expire soon,
      domain password expired during leave, login shows expired credentials]
    otherwise: 0.1%
    cost: 0.3
  lockout_message:
    label: Account locked message
    ask: Does it say that the account is locked?
    also: [account locked, locked out, too many attempts, AADSTS50053, referenced account is currently locked out,
      account unlock, account blocked, account lockout, unblock account]
    examples: [my account is locked, I'm locked out of my computer, please unlock my account,
      user got locked out of windows, unlock request for an erp user id, it says too many failed attempts,
      my login has been blocked, can you unblock my user, I've locked myself out, account lockout for this employee,
      sap user is locked after wrong logons, the screen says the account is currently locked out, need my id unlocked,
      it barred me after three tries, her domain account needs unlocking, my password got blocked,
      message says temporarily locked to prevent unauthorised use, kindly release the lock on my login,
      exceeded the maximum number of logon attempts, erp id locked, windows id got locked, user is locked in sap,
      account lock issue, ad account is locked out, locked out from the portal, my user blocked after wrong password,
      pls unlock erp login, account showing locked, login locked too many failures, locked my password by mistake,
      hr system account blocked]
    otherwise: 0.1%
    cost: 0.3
  locks_repeatedly:
    label: Account keeps locking
    ask: Does the account lock again soon after being unlocked?
    also: [keeps getting locked, locked out again, repeated lockouts, locked every morning, locked out every day,
      account keeps locking, frequent lockouts]
    examples: [my account keeps getting locked, it locks again minutes after you unlock it,
      user has frequent account lockouts, I get locked out every single morning, recurring lockout on the same id,
      locked out yet again]
    otherwise: 0.1%
    cost: 0.3
  password_just_changed:
    label: Password changed recently
    ask: Was the password changed in the last few days?
    also: [since password change, just changed password, recently changed password, since changing password]
    examples: [I recently changed my password, this began after my password change, user has just set a new password,
      ever since I updated my password, it has been like this since I chose a new password]
    otherwise: 0.5%
    cost: 0.3
  disabled_message:
    label: Account disabled message
    ask: Does it say that the account is disabled or has expired?
    also: [account disabled, AADSTS50057, account expired, account deactivated, account suspended]
    examples: [it says my account has been disabled, user's account shows as deactivated,
      message that the account has expired, my login has been suspended, please reactivate the contractor's account]
    otherwise: 0.1%
    cost: 0.3
  trust_message:
    label: Trust relationship message
    ask: Does the sign-in screen mention a trust relationship?
    after: {os: windows}
    also: [trust relationship, security database on the server, fell off the domain, workstation trust failed]
    examples: [the trust relationship between this workstation and the domain failed, the pc has dropped off the domain,
      it says the server has no computer account for this workstation]
    otherwise: 0.1%
    cost: 0.3
  keychain_prompts:
    label: Keychain prompts
    ask: Does the Mac keep asking for the keychain password?
    after: {os: macos}
    also:
      [login keychain, keychain password, keychain popup, wants to use the keychain, keychain locked,
       local items keychain]
    examples: [my Mac keeps asking for the keychain password, a box says something wants to use the login keychain,
      constant keychain pop-ups on the MacBook]
    otherwise: 0.1%
    cost: 0.3
  temporary_profile:
    label: Temporary or empty profile
    ask: Does Windows report a profile error, or open an empty desktop?
    after: {os: windows}
    also:
      [temporary profile, user profile service failed, user profile cannot be loaded, temp profile,
       desktop icons all gone, desktop is empty]
    examples: [windows signed me in with a temporary profile, my desktop is empty like a brand new user,
      it says the user profile cannot be loaded, all my icons and settings have reset]
    otherwise: 0.1%
    cost: 0.3
  typing_comes_out_wrong:
    label: Keys type the wrong characters
    ask: Do typed characters come out wrong?
    help: Type a few letters, digits and symbols in the user name box. Look at the language indicator on either system.
    also:
      [caps lock on, keyboard types wrong characters, keys swapped, keyboard language changed,
       wrong symbols when typing, y and z swapped]
    examples: [the keys type different characters from what I press, the @ sign comes out as a quote mark,
      everything I type is in capitals, my keyboard has switched to another language]
    otherwise: 0.1%
    cost: 1
  fails_on_other_device:
    label: Sign-in fails on other devices too
    ask: Does signing in also fail on another device?
    help: Try the company's web sign-in once, in a private window on a phone.
    also: [login fails everywhere, can't log in anywhere, login also fails on second device]
    also_not: [can sign in on phone]
    examples: [I can't sign in from my phone either, the login fails on a colleague's computer too,
      same logon failure on every device]
    otherwise: 0.2%
    cost: 2
  directory_shows_locked:
    label: Directory shows a lockout
    ask: Does the directory show the account as locked out?
    help: Open the user in the directory's admin tool, or read the sign-in log.
    also: [locked in active directory, locked in AD, event 4740, lockout in sign-in log]
    examples: [the directory shows the account as locked out, lockout flag is set in AD,
      the sign-in log records a lockout event]
    otherwise: 0.1%
    cost: 1
  directory_shows_expired:
    label: Directory shows an expired password
    ask: Does the directory show that the password has expired?
    help: Open the user in the directory's admin tool, or run net user NAME /domain on Windows.
    also: [expired in active directory, expired in AD, PasswordExpired true, password past maximum age]
    examples: [AD shows the password as expired, net user gives a password expiry date in the past,
      the admin console flags the password as past its age]
    otherwise: 0.1%
    cost: 1

groups:
  sign_in_signs:
    ask: What happens when the caller signs in?
    findings:
      [password_rejected, lockout_message, expiry_message, disabled_message, stuck_at_mfa, password_prompts,
       licence_message]
    cost: 0.7

repairs:
  reset_password:
    label: Reset the password
    steps:
      - Verify the caller's identity by the company's procedure, such as a call back to the number on record.
      - Unlock the account and issue a temporary password that must be changed.
      - Have the caller update it on every device. A remote computer needs the VPN to learn it.
    cost: 6
    fixes: {password_forgotten: 97%, password_expired: 97%, account_locked: 95%}
    examples: [I've already reset my password, the helpdesk gave me a temporary password,
      tried a password reset already]
  unlock_account:
    label: Unlock the account
    steps:
      - Verify the caller's identity, and check that the failed attempts were theirs.
      - Unlock the account in the directory, and have them sign in once, carefully.
    cost: 3
    fixes: {account_locked: 96%}
    examples: [my account was already unlocked, the helpdesk unlocked me earlier, I did the self-service unlock]
  clear_saved_passwords:
    label: Remove old saved passwords
    steps:
      - "Windows: remove the work entries in Credential Manager. macOS: remove them in Keychain Access."
      - Enter the new password for mail and Wi-Fi on the phone and any tablet.
      - Unlock the account if it is locked, and sign in again.
    cost: 8
    fixes: {old_password_saved: 90%, sign_in_token_stale: 60%, share_credentials_stale: 94%}
    examples: [I've already removed my saved passwords, cleared out Credential Manager,
      I put the new password on all my devices]
  set_keyboard_layout:
    label: Correct Caps Lock and the keyboard layout
    steps:
      - Turn Caps Lock off and check Num Lock.
      - "Windows: press Win+Space to change layout. macOS: use the input menu at the top right."
    cost: 1.5
    fixes: {keyboard_layout_wrong: 96%}
    examples: [I've already checked Caps Lock, switched the keyboard layout back, I corrected the input language]
  enable_account:
    label: Have the account enabled again
    steps:
      - Find out why it was disabled. Leave it alone if security or HR did so on purpose.
      - With the manager's written approval, enable it and correct its end date.
    cost: 15
    fixes: {account_disabled: 93%}
    examples: [my account was already re-enabled, they reactivated my login, the account's end date has been extended]
  repair_domain_trust:
    label: Repair the computer's domain trust
    steps:
      - On the company network, sign in as the local administrator.
      - In Windows PowerShell, run Test-ComputerSecureChannel -Repair -Credential (Get-Credential), then restart.
    cost: 15
    fixes: {domain_trust_lost: 93%}
    examples: [I've already rejoined it to the domain, repaired the secure channel, the machine account was reset]
  update_keychain:
    label: Update the keychain's password
    steps:
      - In Terminal, run security set-keychain-password.
      - Enter the old password, then the current one, and sign out and in.
    cost: 5
    fixes: {keychain_out_of_step: 88%}
    examples: [I've already updated the keychain password, reset the login keychain, I ran set-keychain-password]
  rebuild_user_profile:
    label: Rebuild the Windows user profile
    steps:
      - Sign in as an administrator and check that the backup holds the original profile folder.
      - Delete the profile under System Properties > Advanced > User Profiles.
      - Have the caller sign in, then copy the files back.
    cost: 30
    fixes: {user_profile_damaged: 93%}
    loses_data: true
    needs: [back_up_files]
    examples: [my Windows profile was already rebuilt, recreated the user profile, they gave me a fresh Windows profile]

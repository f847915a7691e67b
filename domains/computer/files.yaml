# Shared drives, synced folders and lost files.
# All numbers are model-estimated. Costs are in minutes.

causes:
  drive_mapping_lost:
    label: The shared drive is no longer mapped
    about: The mapping was dropped, or points to an old server.
    also: [drive mapping, unmapped drive]
    examples: ["My S drive has vanished from This PC, though everyone else still has theirs. An old shortcut with the
      full server address still opens it.",
      "Network drive letter is missing or shows a red cross after logon. The UNC path opens normally, and other users
      are unaffected."]
    advice: Map drives by policy so that they return at sign-in.
    prior: 1.3%
    leads_to: {share_unreachable: 96%, direct_path_works: 92%}
  share_permission_missing:
    label: The caller has no permission for the folder
    about: The account is not in the group that grants access.
    also: [folder permissions, missing permissions]
    examples: ["I've just moved to the finance team, and when I open their folder it says access is denied. The people
      next to me can open it.",
      New starter sees the share but receives access denied on a departmental subfolder. Account is absent from the
      security group on the folder's ACL.]
    advice: Grant access through groups, with the owner's approval.
    prior: 1.5%
    leads_to: {files_trouble: 96%, access_denied: 94%, not_in_group: 94%, new_role: 60%}
  share_credentials_stale:
    label: The drive is using an old saved password
    about: The computer offers the file server outdated credentials.
    also: [stale drive credentials, saved network password]
    examples: [Since I changed my password the shared drive keeps asking for network credentials and then tells me
      they're wrong. Everything else takes the new one.,
      Mapped drive prompts for authentication with system error 1326 after a password change. Credential Manager holds
      an earlier entry for the file server.]
    advice: Do not save a password for drives that use the work sign-in.
    prior: 0.45%
    leads_to: {files_trouble: 95%, share_asks_password: 88%, access_denied: 35%, password_just_changed: 75%}
  file_server_down:
    label: The file server is down
    about: Its shares fail for everybody.
    also: [file server outage, server down]
    examples: ["The shared drives dropped for our whole department at the same moment. We all get network path not
      found, although email and internet are working.",
      Multiple users report all shares on one host unreachable by drive letter and UNC path. Monitoring shows the host
      stopped responding at the same time.]
    advice: Link further calls to one incident.
    prior: 0.3%
    leads_to: {share_unreachable: 97%, others_lack_share: 94%, outage_posted: 50%}
  file_locked:
    label: The file is locked by another session
    about: Someone has it open, or a crashed program left a lock.
    also: [file lock, locked file]
    examples: ["The team spreadsheet only opens read-only and says a colleague is editing it, but she has gone home. I
      need to save my changes.",
      "Shared workbook reports a sharing violation after an application crash. The server lists an open handle from an
      old session, with an owner file beside it."]
    advice: Keep shared documents where several people can edit at once.
    prior: 0.65%
    leads_to: {files_trouble: 94%, file_in_use: 96%}
  sync_stopped:
    label: The sync app is paused or signed out
    about: OneDrive or a similar app has stopped copying changes.
    also: [onedrive paused, sync client stopped]
    examples: [The changes I make on my laptop are missing from the web and my colleagues see old versions. The little
      cloud by the clock has gone grey.,
      "OneDrive library is days behind, with all files pending. The tray icon is greyed and asks for sign-in, and recent
      edits exist only locally."]
    advice: Files that have not synced exist on this computer only.
    prior: 1.2%
    leads_to: {sync_behind: 97%, sync_icon_off: 90%}
  sync_name_invalid:
    label: A file's name or path cannot be synced
    about: It is too long, or holds a character that is not allowed.
    also: [invalid file name, long file path]
    examples: ["Most of my files upload, but a few deep in a project folder have red crosses and OneDrive says I have to
      rename them.",
      Sync client is running but lists errors for specific items. The affected files sit in deeply nested folders or
      contain colons and asterisks.]
    advice: Keep folder trees shallow.
    prior: 0.45%
    leads_to: {sync_behind: 97%, bad_name_message: 90%}
  file_deleted:
    label: The file was deleted or moved
    about: Someone removed it, or dragged it into another folder.
    also: [deleted file, deleted folder, accidental deletion]
    examples: ["A folder that was on the shared drive yesterday has disappeared. I was tidying up and may have dragged
      it somewhere. Can you get it back?",
      "User requests a restore of a missing document. The rest of the share is intact, and the item appears in the
      recycle bin and previous versions."]
    advice: Restore soon, as deleted files are kept for a limited time.
    prior: 0.8%
    leads_to: {files_trouble: 95%, files_missing: 96%, found_in_bin: 80%}

effects:
  share_unreachable:
    label: The shared drive cannot be reached
    leads_to: {files_trouble: 96%, drive_unavailable: 94%}
  sync_behind:
    label: Files are not syncing
    leads_to: {files_trouble: 93%, changes_not_syncing: 95%, files_missing: 20%}

findings:
  files_trouble:
    label: File or shared drive trouble
    ask: Is there trouble with files, folders or a shared drive?
    also:
      [can't access shared drive, can't open file, network drive not working, can't open folder,
       shared drive not working, can't save file, can't access folder, onedrive not working, can't access network drive,
       shared drive problem, can't get to shared drive, can't open shared drive]
    examples: [I can't get to the shared drive, unable to open a folder on the server, my document won't open,
      can't save my file, having trouble with the network drive, user cannot reach the department share,
      problem with onedrive, the team folder isn't working, I can't get at my documents, file share issue on my pc,
      not able to use the s drive, error when copying files to the server, something is wrong with my home directory,
      the spreadsheet on the common drive won't open, unable to upload documents to the sharepoint library,
      my folders are not opening, dropbox is playing up, trouble with files on the nas,
      unable to connect to shared drive, not able to access network folder, cannot open team drive,
      unable to connect to file server, shared folder not opening, department drive not accessible,
      can not save to the share, excel file not opening, unable to open pdf file, common drive giving error,
      cannot reach my home drive, files on server not opening, unable to save document in team folder,
      onedrive folder not accessible]
    otherwise: 0.1%
    cost: 0.2
  drive_unavailable:
    label: Shared drive missing or unreachable
    ask: Is the shared drive missing, crossed out or not found?
    also: ["0x80070035", network path was not found, red x on drive, drive disappeared, mapped drive missing,
      could not reconnect all network drives, system error 53, drive is gone, drive missing, red cross on drive,
      drive disconnected]
    examples: [the shared drive has disappeared from my computer, there's a red x on my network drive,
      it says the network path was not found, my mapped drives are missing, the h drive shows as disconnected,
      network drives not showing, shared drive not visible in explorer, lost my mapped drives, drive letter is gone,
      all network drives disconnected, drive mapping fails, m drive not coming, share path cannot be found,
      team drive missing after login, drives not reconnecting, red cross on the shared drive,
      network drive is unavailable]
    otherwise: 0.1%
    cost: 0.3
  access_denied:
    label: Access denied to a folder
    ask: Does it say that access is denied?
    also: [access denied, don't have permission, "0x80070005", permission denied]
    examples: [it says access denied when I open the folder, I don't have permission to open that directory,
      user lacks rights to the shared folder, the share says I'm not authorised,
      I've lost my permissions on the team folder]
    otherwise: 0.1%
    cost: 0.3
  new_role:
    label: New starter or new role
    ask: Is the caller new, in a new role, or opening this folder for the first time?
    also: [new starter, changed department, transferred department, new hire]
    examples: [I've just joined the company, I moved to a different department, user is a new hire,
      this is my first time opening this folder]
    otherwise: 0.5%
    cost: 0.3
  share_asks_password:
    label: Drive asks for a password
    ask: Does the shared drive ask for a user name and password?
    also:
      [enter network credentials, drive asks for password, system error 1326, system error 1219,
       network password is not correct]
    examples: [the network drive asks for a user name and password, a box wants network credentials for the share,
      the file server prompts me to log in]
    otherwise: 0.1%
    cost: 0.3
  others_lack_share:
    label: Others cannot reach the drive either
    ask: Are other people also unable to reach the drive?
    also:
      [drive down for everyone, nobody can access drive, whole team lost drive, file server down, no one can open drive]
    also_not: [colleagues can open it]
    examples: [my colleagues can't reach the drive either, the share is down for the whole team,
      nobody can get onto the file server]
    otherwise: 0.1%
    cost: 0.5
  file_in_use:
    label: File is locked or in use
    ask: Does it say that the file is locked or in use?
    also:
      [locked for editing, file in use, opens read only, open in another program, locked by another user,
       sharing violation]
    examples: [it says the file is locked for editing, the spreadsheet only opens read-only,
      another user supposedly has the document open, file is in use by another process]
    otherwise: 0.1%
    cost: 0.3
  changes_not_syncing:
    label: Changes are not syncing
    ask: Are changes failing to appear on other devices?
    also: [onedrive not syncing, sync pending, files not syncing, sync error, dropbox not syncing,
      sharepoint not syncing, sync stuck, onedrive processing changes]
    examples: [onedrive isn't syncing, my edits don't show up on my other computer, files are stuck on sync pending,
      the cloud copy is out of date, sharepoint library fails to synchronise]
    otherwise: 0.1%
    cost: 0.3
  sync_icon_off:
    label: Sync app is paused or signed out
    ask: Is the sync app's icon grey, paused or missing?
    help: Look for the cloud by the clock (Windows) or in the menu bar (macOS).
    also:
      [onedrive paused, onedrive grey, onedrive not signed in, sync paused, cloud icon missing, 0x8004de40, grey cloud]
    examples: [the onedrive cloud icon is grey, it says syncing is paused, the sync app is signed out]
    otherwise: 0.2%
    cost: 0.5
  bad_name_message:
    label: File name or path error
    ask: Does the sync app complain about a name or a path?
    also: [path too long, invalid characters, file name too long, name not allowed, characters that aren't allowed]
    examples: [it says the file path is too long, onedrive complains about characters in the name,
      the sync app wants me to rename a file]
    otherwise: 0.1%
    cost: 0.5
  files_missing:
    label: Files have gone missing
    ask: Has a file or folder disappeared?
    also: [file disappeared, folder missing, accidentally deleted, lost file, folder is gone, files vanished,
      folder vanished, deleted by mistake, folder disappeared, file missing]
    examples: [my files have disappeared, I deleted a folder by accident, I can't find a document that I saved,
      please restore a lost file from backup, the folder is gone from the share, user's spreadsheet has vanished]
    otherwise: 0.1%
    cost: 0.3
  direct_path_works:
    label: Share opens only by its full address
    ask: Does the share open when its full address is typed?
    help: >-
      Windows: press Win+R and type \\server\share. macOS: Finder > Go > Connect to Server, then smb://server/share.
    also: [unc path works, full path works, works by server name, direct path works]
    examples: [the share opens when I type its full address, browsing to the unc path works,
      I can reach it by the server's name]
    otherwise: 0.1%
    cost: 2
  not_in_group:
    label: Account is not in the folder's group
    ask: Is the account missing from the group that grants access?
    help: Compare the folder's permissions with the user's groups in the directory.
    also: [not in security group, missing group membership, removed from group, not a member of group]
    examples: [the account isn't in the folder's security group, user is missing the required group membership,
      she was removed from the access group]
    otherwise: 0.2%
    cost: 2
  found_in_bin:
    label: Missing file is in the bin or elsewhere
    ask: Is the file in a recycle bin, an earlier version or another folder?
    help: Search for its name. Look in Recycle Bin (Windows), Trash (macOS) and the storage service's own bin.
    also: [in recycle bin, in the trash, found in previous versions, dragged into another folder]
    examples: [the file is sitting in the recycle bin, the folder had been dragged into another one,
      it shows up under previous versions]
    otherwise: 0.1%
    cost: 3

groups:
  file_signs:
    ask: What is going wrong with the files?
    findings: [drive_unavailable, access_denied, share_asks_password, file_in_use, changes_not_syncing, files_missing]
    cost: 0.7

repairs:
  map_drive:
    label: Map the drive again
    steps:
      - "Windows: disconnect the old letter, then use This PC > Map network drive with the current path."
      - "macOS: Finder > Go > Connect to Server, and add the share to Login Items."
    cost: 4
    fixes: {drive_mapping_lost: 95%}
    examples: [I've already remapped the drive, disconnected the share and added it again,
      I tried mapping the network drive again]
  grant_access:
    label: Get the caller access to the folder
    steps:
      - Get the folder owner's approval, then add the account to its group.
      - Have the caller sign out and in while on the company network.
    cost: 12
    fixes: {share_permission_missing: 95%}
    examples: [I've already been given access to the folder, they added me to the group,
      the owner granted me permission]
  report_file_server:
    label: Report the file server to the server team
    steps:
      - Send the server's name, the error and the start time.
      - Have people save locally until it is back.
    cost: 15
    fixes: {file_server_down: 95%}
    examples: [I've already told the server team, reported the file server, the share's outage has been escalated]
  release_file:
    label: Release the lock on the file
    steps:
      - Ask the person named in the message to save and close it.
      - If nobody has it open, close the stale session under Open Files on the server.
    cost: 5
    fixes: {file_locked: 93%}
    examples: [I've already asked them to close the file, closed the stale session on the server,
      the file's lock was released]
  resume_sync:
    label: Restart the sync app and sign in
    steps:
      - Quit the sync app from its icon, and open it again.
      - Resume syncing and sign in with the work account.
    cost: 4
    fixes: {sync_stopped: 90%}
    examples: [I've already restarted OneDrive, resumed the syncing, I signed in to the sync app again]
  rename_files:
    label: Rename the files that cannot sync
    steps:
      - Open the sync app's list of problems.
      - Shorten long paths, and remove characters such as colons, asterisks and question marks.
    cost: 5
    fixes: {sync_name_invalid: 94%}
    examples: [I've already renamed the files, shortened the folder path, I took the odd characters out of the name]
  restore_file:
    label: Restore the file
    steps:
      - Restore it from the bin, or move it back.
      - >-
        Otherwise use Previous Versions (Windows), Time Machine (macOS) or the server's backup, and restore to a new
        folder.
    cost: 8
    fixes: {file_deleted: 90%}
    examples: [I've already tried restoring it from the recycle bin, restored a previous version,
      I tried recovering it from backup]

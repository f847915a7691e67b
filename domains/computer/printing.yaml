# Printers, queues and drivers.
# All numbers are model-estimated. Costs are in minutes.

causes:
  printer_disconnected:
    label: The printer is off or disconnected
    about: The printer has no power, or has dropped off its cable or network.
    also: [printer unplugged, printer switched off]
    examples: [My computer says the printer is offline and my documents are waiting. I walked over to it and its screen
      is completely dark.,
      "Queue shows offline with jobs pending. The device's panel is unlit or shows a lost network link, and pings to it
      time out."]
    advice: Turn off deep sleep on a printer that keeps dropping off.
    prior: 1.1%
    leads_to: {printer_unreachable: 97%, printer_panel_dead: 85%}
  paper_jam:
    label: Paper is jammed
    about: A sheet or a scrap is caught in the paper path.
    also: [paper jam, printer jam]
    examples: [The printer made a crunching noise halfway through my document and stopped. An orange light is flashing
      and it says to open the rear door.,
      "Device halted mid-job with a misfeed code and attention light. A crumpled sheet is visible near the fuser, and
      all users' jobs are waiting."]
    advice: Repeated jams point to damp paper or worn rollers.
    prior: 1.2%
    leads_to: {printer_halted: 97%, jam_message: 93%}
  tray_empty:
    label: The tray is empty or holds the wrong paper
    about: The printer is waiting for paper of the size that the job asks for.
    also: [empty paper tray, wrong paper size]
    examples: ["The printer is blinking and holding my job, with a message asking me to load Letter in tray one. We only
      ever use A4.",
      "Jobs are held at the device with a load-media prompt. The requested size differs from the cassette's setting, or
      the cassette has run out."]
    advice: Check that documents use the local paper size.
    prior: 0.55%
    leads_to: {printer_halted: 96%, paper_message: 93%, print_trouble: 60%}
  toner_low:
    label: The toner or ink has run out
    about: A cartridge is empty or nearly so.
    also: [low toner, empty cartridge]
    examples: [My printouts have been getting paler all week and now I can hardly read them. The printer is showing a
      message about supplies.,
      "Faded output with light bands for all users. The panel shows a replace-cartridge warning, and the supplies page
      puts black at one percent."]
    advice: Keep a spare cartridge by the printer.
    prior: 1.1%
    leads_to: {print_trouble: 90%, faint_print: 75%, toner_message: 88%, printer_halted: 30%}
  drum_dirty:
    label: The drum or print head is dirty or worn
    about: It leaves the same marks on every page, including copies.
    also: [dirty drum, worn drum, clogged print head]
    examples: [Every page comes out with the same black streak down one side and little smudges. It even does it when we
      make photocopies.,
      "Repeating spots and vertical lines at fixed intervals on all output, including internal test pages. Marks persist
      with a fresh cartridge."]
    advice: Book a service if cleaning does not last.
    prior: 0.35%
    leads_to: {print_trouble: 95%, marks_on_page: 93%, faint_print: 25%}
  queue_blocked:
    label: A stuck job blocks the print queue
    about: One failed job holds up all those behind it.
    also: [stuck print job, blocked print queue]
    examples: ["I sent a big PDF that failed, and now everything I print just lines up behind it. When I cancel it, it
      says deleting forever.",
      "Multiple jobs are pending behind one in an error state. The device is online and ready, and prints from other
      workstations."]
    advice: Print the document that failed as a PDF or an image.
    prior: 1.6%
    leads_to: {jobs_held: 98%, first_job_error: 88%}
  spooler_stopped:
    label: The print spooler has stopped
    about: The Windows service that handles printing has crashed.
    also: [print spooler, spooler crash]
    examples: ["All my printers have vanished from the list at once, even the PDF one. Word tells me I need to install a
      printer first.",
      Windows client shows an empty printer list and error 0x800706ba when adding one. Services console shows the
      printing service terminated unexpectedly.]
    advice: If it stops again, suspect a printer driver.
    prior: 0.65%
    risk: {os: {macos: 0}}
    leads_to: {print_trouble: 97%, nothing_prints: 90%, printers_missing: 75%, spooler_error: 90%}
  wrong_printer:
    label: Jobs go to the wrong printer
    about: The default is another printer, an old queue or a PDF writer.
    also: [wrong printer, wrong default printer]
    examples: ["When I press print it seems to go through, but the tray stays empty. Sometimes it asks me to save a file
      or opens OneNote.",
      Jobs complete successfully but emerge on another floor. The print dialog preselects a queue from the user's
      previous location or a PDF writer.]
    advice: Remove the printers that the caller no longer uses.
    prior: 1.2%
    leads_to: {print_trouble: 96%, nothing_prints: 92%, other_printer_selected: 94%}
  printer_address_changed:
    label: The printer's address has changed
    about: The computer still sends jobs to the old IP address.
    also: [printer ip changed, new printer address]
    examples: ["Since we got a new router my computer says the printer is offline, though the printer is on, says ready
      and prints from my phone.",
      Queue shows offline while the device is ready on the network. The client's TCP/IP port differs from the address on
      the configuration page.]
    advice: Reserve the printer's address, or add it by name.
    prior: 0.75%
    leads_to: {printer_unreachable: 97%, printer_address_differs: 93%}
  printer_driver_fault:
    label: The printer driver is wrong or damaged
    about: The driver does not match the printer, or an update broke it.
    also: [printer driver, print driver]
    examples: ["Since an update, the printer spits out page after page of strange symbols when I print. My colleagues'
      documents come out properly.",
      "One workstation produces PCL XL errors or garbled output after patching. Printer status reads driver unavailable,
      and the device's own test page is clean."]
    advice: Use the driver that the company has approved for that model.
    prior: 0.9%
    leads_to: {print_trouble: 96%, garbled_print: 45%, driver_message: 60%, jobs_held: 40%, after_update: 25%}
  print_server_down:
    label: The print server is down
    about: Shared queues fail for everybody.
    also: [print server outage, print server down]
    examples: ["Printing has stopped for the whole building, on every printer. They all look ready, but on our computers
      they show offline and the jobs just wait.",
      "All shared queues on one host are unreachable for multiple users. Devices are ready and direct IP printing works,
      with a monitoring alert on the host."]
    advice: Link further calls to one incident.
    prior: 0.3%
    risk: {remote: 0.05}
    leads_to: {jobs_held: 95%, printer_shows_offline: 60%, others_cannot_print: 95%, outage_posted: 45%}

effects:
  printer_unreachable:
    label: The computer cannot reach the printer
    leads_to: {jobs_held: 96%, printer_shows_offline: 90%}
  printer_halted:
    label: The printer has stopped itself
    leads_to: {jobs_held: 93%, printer_warning_light: 92%, others_cannot_print: 65%}
  jobs_held:
    label: Print jobs are not getting through
    leads_to: {print_trouble: 98%, nothing_prints: 95%, jobs_in_queue: 88%}

findings:
  print_trouble:
    label: Printing trouble
    ask: Is there trouble with printing?
    also: [can't print, printer not working, printer problem, printer issue, printing problem, printing issue,
      printer broken, print fails, printer playing up, printer down, can't connect to printer]
    also_not: [printing works, prints fine]
    examples: [I can't print, the printer isn't working, unable to print my documents, having trouble with the printer,
      printing fails from my laptop, user reports a printer fault, the office printer is acting up,
      it won't print from word, I get an error when printing, the label printer has stopped working,
      printer is out of order, not able to take printouts, the copier won't do my print job,
      something is wrong with the laserjet, please fix our printer, printing is not possible from this pc,
      the mfp is down, my pdf refuses to print, not able to print, printer is not printing, print not coming,
      printer defective, cannot print from erp, label printer not printing, network printer not reachable,
      error while printing, unable to print pdf, printer stopped working, cannot print mails, plotter does not print,
      delivery notes not printing on the printer, my pc is not connecting to the printer]
    otherwise: 0.1%
    cost: 0.2
  nothing_prints:
    label: Nothing comes out of the printer
    ask: Does nothing come out of the printer at all?
    also: [nothing prints, no printout, printer does nothing, job never prints, print job disappears,
      nothing comes out of printer]
    examples: [nothing comes out of the printer, I press print and nothing happens, the printer just sits there,
      my pages never appear in the tray, job is sent but there's no output]
    otherwise: 0.1%
    cost: 0.2
  jobs_in_queue:
    label: Jobs wait in the print queue
    ask: Are jobs sitting in the print queue?
    help: "Windows: Settings > Bluetooth & devices > Printers & scanners > Open print queue. macOS: open Print Centre."
    also: [stuck in queue, jobs pending, print jobs stuck, jobs piling up, documents waiting in queue, sits in queue]
    also_not: [queue is empty]
    examples: [my documents are stuck in the print queue, print jobs are piling up, the job sits there as pending,
      several printouts are waiting in the queue]
    otherwise: 0.1%
    cost: 0.5
  printer_shows_offline:
    label: Printer shows as offline
    ask: Does the computer say that the printer is offline?
    also: [printer offline, printer not responding, printer not connected, can't find printer,
      can't communicate with printer]
    examples: [the printer shows as offline, my computer says the printer isn't responding,
      the laptop can't find the printer, printer status is not connected]
    otherwise: 0.2%
    cost: 0.4
  printer_warning_light:
    label: Warning light on the printer
    ask: Is a warning light on or flashing on the printer?
    also:
      [printer flashing orange, printer red light, printer blinking, printer beeping, printer needs attention,
       printer amber light]
    examples: [an orange light is flashing on the printer, the printer's red error light is on,
      attention led is lit on the copier]
    otherwise: 0.2%
    cost: 0.5
  jam_message:
    label: Printer reports a jam
    ask: Does the printer report a paper jam?
    also: [paper jam, paper stuck, misfeed, crumpled paper, jam in tray, chewing paper, printer jammed]
    examples: [the printer says paper jam, a sheet is stuck inside the printer, the copier keeps chewing up paper,
      misfeed error in the tray]
    otherwise: 0.1%
    cost: 0.5
  paper_message:
    label: Printer asks for paper
    ask: Does the printer ask for paper, or for another size?
    also: [out of paper, load paper, tray empty, paper size mismatch, load tray, pc load letter]
    examples: [the printer says load paper, it's asking for a different paper size, the paper tray is empty]
    otherwise: 0.1%
    cost: 0.5
  toner_message:
    label: Toner or ink warning
    ask: Does the printer warn about toner or ink?
    also: [low toner, replace toner, out of ink, replace cartridge, toner empty, ink low, out of toner]
    examples: [the printer says toner is low, it's run out of ink, a message says to replace the cartridge,
      the printer needs new toner]
    otherwise: 0.5%
    cost: 0.5
  faint_print:
    label: Faint print
    ask: Is the print faint or patchy?
    also: [pale print, printing too light, blank pages, colours missing, prints faint, print faded, printout faded,
      printout faint, printout pale, page faint, pages pale, ink faint, print washed out]
    examples: [the pages come out faint, my printouts are pale and patchy, the printed text is too light to read,
      some colors are missing from the print, the ink looks washed out]
    otherwise: 0.1%
    cost: 0.3
  marks_on_page:
    label: Lines or smudges on the page
    ask: Do pages have dark lines, spots or smudges?
    also: [black lines on page, streaks, smudges, spots on paper, smeared, line down the page, marks on printouts]
    examples: [there are black lines down every page, the printouts are smudged, spots appear all over the paper,
      copies come out with dark streaks]
    otherwise: 0.1%
    cost: 0.3
  garbled_print:
    label: Garbled printout
    ask: Does it print nonsense characters?
    also: [prints gibberish, prints symbols, prints random characters, PCL XL error, prints garbage, postscript error]
    examples: [it prints gibberish, the pages are covered in strange symbols,
      the printer spews sheets of random characters, printed output is garbled code]
    otherwise: 0.1%
    cost: 0.3
  others_cannot_print:
    label: Others cannot print either
    ask: Are other people also unable to print?
    also: [nobody can print, no one can print, everyone can't print, whole team can't print, colleagues can't print]
    also_not: [others can print, colleagues can print]
    examples: [nobody else can print either, my colleagues have the same printing problem,
      printing is down for the whole floor]
    otherwise: 0.2%
    cost: 0.5
  printers_missing:
    label: All printers have gone from the list
    ask: Is the list of printers empty?
    also: [printers disappeared, no printers installed, printers missing, no printers listed, printers gone]
    examples: [all my printers have disappeared, the printer list is empty, it says no printers are installed]
    otherwise: 0.1%
    cost: 0.5
  driver_message:
    label: Printer driver error
    ask: Is there an error about the printer's driver or filter?
    also: [driver is unavailable, "0x0000011b", "0x00000709", filter failed, printer driver missing]
    examples: [it says the printer driver is unavailable, printing stops with filter failed,
      it keeps asking to install a print driver]
    otherwise: 0.1%
    cost: 0.5
  other_printer_selected:
    label: Another printer is selected
    ask: Does the print dialog show a different printer from the one wanted?
    also: [wrong printer, default printer changed, prints to onenote, print asks to save file,
      came out on another printer]
    examples: [my jobs go to the wrong printer, the default printer has changed, pressing print asks me to save a pdf]
    otherwise: 0.3%
    cost: 0.5
  printer_panel_dead:
    label: Printer is dark or off the network
    ask: Is the printer's own panel dark, or does it show no connection?
    help: Go to the printer, press a button to wake it, and look at its network symbol and cables.
    also: [printer has no power, printer won't turn on, printer screen blank, printer unplugged, no lights on printer]
    examples: [the printer's display is dark, the printer won't power on, the printer's panel shows no network]
    otherwise: 0.1%
    cost: 1.5
  first_job_error:
    label: Oldest print job shows an error
    ask: Is the oldest job in the queue marked as failed or deleting?
    help: Open the queue from Printers & scanners on either system, and read the status of the top job.
    also: [job stuck deleting, can't cancel print job, can't delete print job, print job on hold, print job error]
    examples: [the top job in the queue shows an error, one print job is stuck on deleting,
      I can't cancel the oldest print job]
    otherwise: 0.1%
    cost: 1
  spooler_error:
    label: Print spooler is not running
    ask: Is the Print Spooler service stopped?
    help: Run services.msc and find Print Spooler.
    after: {os: windows}
    also:
      [spooler not running, spooler stopped, spooler error, spooler crashed, 0x800706ba,
       active directory domain services is currently unavailable]
    examples: [the print spooler service has stopped, it says the spooler isn't running, the spooler keeps crashing]
    otherwise: 0.1%
    cost: 1.5
  printer_address_differs:
    label: Printer's address differs from the computer's setting
    ask: Does the printer's IP address differ from the one that the computer uses?
    help: >-
      Read the address from the printer's panel. Windows: compare Printer properties > Ports. macOS: run lpstat -v.
    also: [printer ip changed, printer has new ip, printer wrong ip address, printer port wrong]
    examples: [the printer has a new ip address, the printer port points to an old address,
      the ip on the printer's panel doesn't match my settings]
    otherwise: 0.1%
    cost: 4

groups:
  printer_panel:
    ask: Does the printer itself show any of these?
    findings: [printer_warning_light, jam_message, paper_message, toner_message]
    cost: 0.8

repairs:
  reconnect_printer:
    label: Reconnect and restart the printer
    steps:
      - Check the power lead and the network or USB cable.
      - Switch the printer off for 30 seconds, then on, and wait until it is ready.
    cost: 4
    fixes: {printer_disconnected: 93%, queue_blocked: 25%}
    examples: [I've already restarted the printer, turned the printer off and on, I checked the printer's cables]
  clear_jam:
    label: Clear the paper jam
    steps:
      - Open the doors that the panel names. Keep clear of parts marked hot.
      - Pull the paper out slowly in the direction of travel, and check for scraps.
    cost: 5
    fixes: {paper_jam: 93%}
    examples: [I've already cleared the jam, pulled out the stuck paper, I opened the printer and removed the scraps]
  load_paper:
    label: Load the right paper
    steps:
      - Fill the tray and set its guides.
      - Make the paper size in the print dialog match the tray.
    cost: 2
    fixes: {tray_empty: 97%}
    examples: [I've already loaded paper, refilled the tray, I put in the right paper size]
  replace_toner:
    label: Replace the toner or ink
    steps:
      - Fit the cartridge that the panel names, with its seal removed.
      - Print a test page and order a spare.
    cost: 6
    fixes: {toner_low: 96%}
    examples: [I've already changed the toner, put in a new ink cartridge, the cartridge has been replaced]
  clean_printer:
    label: Clean or replace the drum or print head
    steps:
      - Run the cleaning cycle from the printer's maintenance menu.
      - If the marks stay, fit a new drum unit or print head.
    cost: 12
    fixes: {drum_dirty: 88%}
    examples: [I've already run the cleaning cycle, cleaned the print head, we replaced the drum]
  clear_print_queue:
    label: Clear the print queue
    steps:
      - Tell the caller that waiting jobs must be sent again.
      - "Windows: stop Print Spooler in services.msc, empty C:\\Windows\\System32\\spool\\PRINTERS, and start it again."
      - "macOS: delete the jobs in Print Centre, then resume the printer."
    cost: 4
    fixes: {queue_blocked: 94%, spooler_stopped: 88%}
    examples: [I've already cleared the print queue, cancelled all the print jobs, I restarted the spooler]
  choose_printer:
    label: Set the right default printer
    steps:
      - "Windows: in Printers & scanners, turn off \"Let Windows manage my default printer\" and set the default."
      - "macOS: System Settings > Printers & Scanners > Default printer."
    cost: 1.5
    fixes: {wrong_printer: 97%}
    examples: [I've already set the default printer, picked the right printer in the dialog,
      I made sure the correct printer is selected]
  add_printer_again:
    label: Remove the printer and add it again
    steps:
      - Remove the printer in Printers & scanners, on either system.
      - Add it by its current name or address, with the maker's current driver, and print a test page.
    cost: 10
    fixes: {printer_address_changed: 95%, printer_driver_fault: 88%, queue_blocked: 85%, wrong_printer: 60%}
    examples: [I've already reinstalled the printer, removed the printer and added it again,
      I installed the printer's driver afresh]
  report_print_server:
    label: Report the print server to the server team
    steps:
      - Send the server's name, the queues affected and the start time.
      - Print urgent work directly to the printer if that is allowed.
    cost: 15
    fixes: {print_server_down: 95%}
    examples: [I've already reported the print server, told the server team about the queues,
      the printing outage has been escalated]

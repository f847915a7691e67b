# Monitors, docks, keyboards and mice.
# All numbers are model-estimated. Costs are in minutes.

causes:
  video_cable_fault:
    label: The video cable is loose or faulty
    about: The cable or adapter to the monitor makes poor contact.
    also: [bad hdmi cable, faulty video cable, loose monitor cable]
    examples: ["My monitor blinks out and says no signal whenever the desk gets bumped. If I wiggle the lead at the
      back, the picture returns.",
      "External display drops intermittently with flicker and sparkles. The picture changes on flexing the HDMI
      connector, which runs through a chain of adapters."]
    advice: Avoid chains of adapters.
    prior: 1.2%
    leads_to:
      {no_video_signal: 75%, screen_flickers: 35%, display_trouble: 80%, video_cable_touchy: 80%,
       monitor_undetected: 65%}
  monitor_input_wrong:
    label: The monitor is on the wrong input
    about: It is showing a socket that has nothing plugged in.
    also: [wrong input, wrong source]
    examples: ["Someone else used my desk and now the monitor just says no signal on VGA, although my laptop is plugged
      in by HDMI and sees it.",
      Monitor is powered and detected by the operating system but stays blank. Its on-screen menu shows DisplayPort
      selected while the cable is in HDMI.]
    advice: Turn on automatic input selection.
    prior: 0.65%
    leads_to: {no_video_signal: 97%, other_input_selected: 93%}
  display_mode_wrong:
    label: The display mode is wrong
    about: The computer is set to mirror, or to use one screen only.
    also: [display mode, mirror mode, projection mode]
    examples: ["After giving a presentation, both my screens show exactly the same thing. I want to drag windows from
      one to the other like before.",
      Second display is detected but duplicates the first or stays dark. Win+P shows Duplicate or PC screen only
      following use of a meeting room projector.]
    advice: Show the caller the shortcut for changing it.
    prior: 0.8%
    leads_to: {display_trouble: 96%, screens_mirrored: 55%, no_video_signal: 40%, not_set_to_extend: 95%}
  scaling_wrong:
    label: The resolution or scaling is wrong
    about: The picture is not at the screen's own resolution, size or rotation.
    also: [display scaling, wrong resolution]
    examples: [Everything on my screen has suddenly become enormous and fuzzy. The icons are stretched and windows spill
      over the edge of the monitor.,
      "User reports tiny or blurry text on a new monitor. Output differs from the panel's native pixel size, and the
      picture is stretched or rotated."]
    advice: Each screen has its own setting.
    prior: 0.55%
    leads_to: {display_trouble: 95%, picture_wrong_size: 95%}
  graphics_driver_fault:
    label: The graphics driver is faulty
    about: It flickers, resets or misses screens.
    also: [graphics driver, display driver, video driver]
    examples: ["Since the last update all my screens flash black for a second, and then a message says the display
      stopped responding and has recovered.",
      "Flicker and artefacts on internal and external displays after patching. Device Manager shows code 43 or Microsoft
      Basic Display Adapter, with GPU resets logged."]
    advice: Use the computer maker's driver.
    prior: 0.55%
    risk: {os: {windows: 3}}
    leads_to:
      {display_trouble: 94%, screen_flickers: 65%, graphics_error: 70%, monitor_undetected: 30%, after_update: 40%}
  monitor_dead:
    label: The monitor has no power or has failed
    about: It shows nothing, not even its own menu.
    also: [dead monitor, broken monitor]
    examples: ["One of my monitors is totally black. Its little light stays off when I press the button, and even its
      own menu has gone.",
      External display shows an unlit power LED and is absent from display settings. The same video cable and computer
      drive a neighbouring monitor correctly.]
    advice: Check the warranty before disposal.
    prior: 0.3%
    leads_to: {display_trouble: 97%, external_screen_blank: 95%, monitor_light_off: 92%, monitor_undetected: 80%}
  panel_damaged:
    label: The laptop's screen is damaged
    about: The panel or its cable in the hinge is broken.
    also: [broken laptop screen, damaged lcd]
    examples: [My laptop fell off the sofa and now there are coloured stripes and a spreading black patch on its screen.
      An external monitor looks perfect.,
      "Built-in display shows a crack and fixed vertical lines, flickering as the hinge moves. Lines are present in
      firmware setup, and external output is clean."]
    advice: Use an external monitor until the repair.
    prior: 0.25%
    risk: {computer_kind: {desktop: 0}}
    leads_to: {display_trouble: 97%, panel_marks: 90%, screen_flickers: 35%, liquid_or_drop: 45%}
  dock_hung:
    label: The dock has hung
    about: It has stopped passing video, USB or the network.
    also: [frozen dock, hung dock]
    examples: ["I came back from a meeting and plugged in, but both monitors, the keyboard and the mouse are all dead.
      They work connected straight to the laptop.",
      "All peripherals on the docking station failed together on resume from sleep. Video, USB and Ethernet each
      function when attached directly to the notebook."]
    advice: Update its firmware if this happens often.
    prior: 1.5%
    risk: {computer_kind: {desktop: 0}}
    leads_to: {dock_down: 97%, after_sleep: 40%}
  dock_firmware_old:
    label: The dock's firmware or driver is out of date
    about: It drops its devices again and again.
    also: [dock firmware, dock driver]
    examples: ["Several times a day my monitors blink off and the mouse drops, then it all comes back. Replugging the
      dock only helps for a while.",
      "Recurring USB and video disconnects through the docking station since a system update. Power-cycling gives
      temporary relief, and devices are stable when directly attached."]
    advice: Update docks along with laptops.
    prior: 0.55%
    risk: {computer_kind: {desktop: 0}}
    leads_to: {dock_down: 85%, dock_drops_often: 90%, screen_flickers: 45%, after_update: 25%}
  input_battery_flat:
    label: A wireless keyboard or mouse has lost power or its link
    about: Its battery is flat, or its receiver is out.
    also: [flat mouse battery, dead mouse battery, dead keyboard battery]
    examples: ["My cordless mouse got jumpy yesterday and today the pointer is stuck. The light underneath is out,
      though the laptop's trackpad still works.",
      "Bluetooth keyboard stopped responding after intermittent missed keystrokes. Its indicator is unlit and it shows
      as disconnected, while a wired keyboard works."]
    advice: Keep spare batteries and a wired mouse to hand.
    prior: 0.8%
    leads_to: {accessory_trouble: 96%, input_dead: 95%, wireless_input: 96%}

effects:
  no_video_signal:
    label: The monitor gets no picture
    leads_to: {display_trouble: 97%, external_screen_blank: 95%, no_signal_message: 80%}
  dock_down:
    label: The dock is not passing signals
    leads_to:
      {accessory_trouble: 80%, no_video_signal: 80%, monitor_undetected: 75%, input_dead: 55%, dock_devices_fail: 85%,
       works_without_dock: 93%, wired_link_down: 10%}

findings:
  display_trouble:
    label: Screen or monitor trouble
    ask: Is there trouble with a screen or monitor?
    also: [monitor not working, screen not working, display problem, monitor problem, screen problem, display issue,
      monitor issue, screen issue, projector not working, display not working, broken screen]
    examples: [my monitor isn't working, something is wrong with my screen, the display is acting up,
      unable to use the second monitor, user reports a fault with the external display,
      can't get the projector to work with my laptop, problem with my dual screen setup, laptop screen has gone funny,
      the picture on my monitor looks wrong, "please check my monitor, it is faulty",
      the meeting room tv won't show my laptop, lcd is defective, my screens are misbehaving,
      screen is not good on my pc, one of my two monitors has packed up, video output issue on the workstation,
      the colours on my display are off, monitor is defective, not able to connect to projector,
      projector not displaying, external monitor not working, unable to connect second screen,
      display not coming properly, monitor gone bad, laptop display problem, cannot project in conference room,
      screen colours are wrong, beamer does not work, unable to connect laptop to tv, dual monitor not functioning,
      display fault on desktop]
    otherwise: 0.1%
    cost: 0.2
  accessory_trouble:
    label: Dock, keyboard or mouse trouble
    ask: Is there trouble with a dock, keyboard or mouse?
    also:
      [dock not working, docking station not working, dock problem, dock issue, mouse problem, keyboard problem,
       usb not working, docking station problem, trackpad not working]
    examples: [my docking station isn't working, having trouble with the dock, my mouse is acting up,
      something is wrong with my keyboard, the touchpad is misbehaving, usb ports don't work,
      user reports a faulty port replicator, some keys on the keyboard are sticking,
      the mouse pointer jumps all over the place, unable to use the usb-c hub, keyboard is defective,
      my mouse double-clicks by itself, the thunderbolt dock is playing up, problem with the peripherals at my desk,
      the scroll wheel is broken, laptop has problem with docking, trackpad won't click properly, keyboard faulty,
      mouse defective, docking station not functioning, touchpad not working properly, usb port is broken,
      some keys not working, unable to connect to dock, mouse clicking problem, laptop keyboard damaged, dock is faulty,
      usb device not recognised, space bar is stuck]
    otherwise: 0.1%
    cost: 0.2
  external_screen_blank:
    label: External monitor is blank
    ask: Is an external monitor blank?
    also: [monitor black, second screen blank, monitor blank, nothing on second monitor, second screen black,
      external display black, monitor stays dark, no picture on monitor]
    examples: [my second monitor is black, nothing shows on the external screen, the big screen on my desk stays dark,
      no picture on the monitor, secondary display is blank, the projector shows no image, no display on monitor,
      second screen not showing anything, external monitor stays black, monitor went blank, projector screen is blank,
      no picture on meeting room tv, left monitor has no image, docked monitors show nothing,
      display not coming on external screen, extra screen is dark, nothing appears on the projector, desk monitor black]
    otherwise: 0.1%
    cost: 0.3
  no_signal_message:
    label: Monitor says no signal
    ask: Does the monitor say "No signal"?
    also: [no input detected, check signal cable, entering power save mode, no hdmi signal, no dp signal,
      monitor no signal, screen no signal, says no signal]
    examples: [the monitor says no signal, the screen shows no input detected, the display says check video cable,
      monitor announces power save mode and sleeps]
    otherwise: 0.1%
    cost: 0.3
  screen_flickers:
    label: Screen flickers
    ask: Does the picture flicker or cut out?
    also: [flickering, screen flashing, monitor blinks, screen glitching, picture cuts out, monitor goes on and off]
    examples: [my screen keeps flickering, the monitor blinks off and on, the picture cuts out for a second,
      display flashes intermittently, the image is jittery and glitching]
    otherwise: 0.1%
    cost: 0.3
  screens_mirrored:
    label: Both screens show the same
    ask: Do both screens show the same thing?
    also:
      [screens mirrored, duplicated display, same thing on both screens, can't extend display,
       same picture on both monitors]
    examples: [both monitors show the same thing, my second screen is just a copy of the first,
      I can't drag windows across to the other display, the displays are cloned]
    otherwise: 0.1%
    cost: 0.3
  picture_wrong_size:
    label: Picture is the wrong size or blurry
    ask: Is everything too big, too small, blurry or rotated?
    also:
      [everything is huge, text too small, blurry text, wrong resolution, screen stretched, icons too big,
       screen upside down, screen sideways, text tiny]
    examples: [everything on my screen is huge, the text and icons are tiny, the display looks blurry and stretched,
      my screen has turned upside down, screen resolution is wrong]
    otherwise: 0.1%
    cost: 0.3
  monitor_light_off:
    label: Monitor's power light is off
    ask: Does the monitor's own light stay off when its button is pressed?
    also: [monitor won't turn on, monitor has no power, no light on monitor, monitor dead]
    examples: [the monitor's power light stays off, the monitor won't switch on at all,
      no led on the display when I press its button]
    otherwise: 0.1%
    cost: 0.4
  panel_marks:
    label: Cracks or lines on the laptop screen
    ask: Does the laptop's own screen have cracks, blotches or fixed lines?
    after: {computer_kind: laptop}
    also: [cracked screen, lines on screen, black blotch, dead pixels, smashed screen, stripes on screen]
    examples: [my laptop screen is cracked, there are coloured lines down the laptop's display,
      a black blotch is spreading across the panel, the lcd has dead pixels]
    otherwise: 0.1%
    cost: 0.3
  dock_devices_fail:
    label: Several things on the dock fail
    ask: Have several things plugged into the dock failed together?
    also:
      [nothing on dock works, dock not recognised, dock not detected, dock dead, dock not charging,
       everything on dock stopped]
    examples: [everything plugged into the dock has stopped, none of the docking station's ports work,
      the laptop doesn't recognise the dock at all]
    otherwise: 0.1%
    cost: 0.4
  dock_drops_often:
    label: Dock keeps disconnecting
    ask: Does the dock drop out again and again, even after being replugged?
    also: [dock disconnects, dock keeps dropping, dock cuts out, docking station disconnects, replug dock every day]
    examples: [the dock keeps disconnecting, I have to replug the docking station all day,
      my dock drops out and comes back repeatedly]
    otherwise: 0.1%
    cost: 0.3
  input_dead:
    label: Keyboard or mouse does not respond
    ask: Has an external keyboard or mouse stopped responding?
    also: [mouse not working, keyboard not working, cursor won't move, mouse dead, keyboard dead, mouse not responding,
      mouse stopped working]
    examples: [my mouse has stopped responding, nothing happens when I type on the keyboard, the cursor won't move,
      external keyboard is dead, computer doesn't detect the mouse]
    otherwise: 0.1%
    cost: 0.3
  wireless_input:
    label: The failing keyboard or mouse is wireless
    ask: Is a wireless keyboard or mouse the thing that fails?
    also: [wireless mouse not working, wireless keyboard not working, bluetooth mouse not working,
      bluetooth keyboard not working, cordless mouse not working]
    examples: [the keyboard is a bluetooth one, the mouse is cordless with a little usb receiver,
      the mouse that stopped is a wireless one]
    otherwise: 0.5%
    cost: 0.3
  monitor_undetected:
    label: Monitor is not detected
    ask: Is the monitor missing from the display settings?
    help: "Windows: Settings > System > Display. macOS: System Settings > Displays."
    also:
      [monitor not detected, didn't detect another display, second screen not recognised, monitor not recognised,
       screen not detected]
    examples: [the laptop doesn't detect the second monitor, display settings list only one screen,
      windows didn't find another display]
    otherwise: 0.1%
    cost: 1
  not_set_to_extend:
    label: Displays are not set to extend
    ask: Is the computer set to mirror, or to use one screen only?
    help: "Windows: press Win+P. macOS: System Settings > Displays > Use as."
    also: [pc screen only, second screen only, set to duplicate, mirroring is on]
    examples: [projection is set to pc screen only, the display mode is on duplicate,
      mirror displays is ticked in settings]
    otherwise: 0.5%
    cost: 0.5
  other_input_selected:
    label: Monitor is set to another input
    ask: Is the monitor set to a different input from the one with the cable?
    help: Press the monitor's Input or Source button, and compare with the socket in use.
    also: [monitor set to vga, input source changed, monitor wrong input, monitor wrong source]
    examples: [the monitor is set to vga but the cable is hdmi, the screen is on the wrong source,
      the monitor's menu shows a different input]
    otherwise: 0.1%
    cost: 1
  video_cable_touchy:
    label: Video cable loose or damaged
    ask: Is the video cable loose, or does moving it change the picture?
    help: Press each plug in, and gently flex the cable near its ends.
    also: [hdmi cable loose, displayport cable loose, wiggle monitor cable, hdmi bent, monitor cable damaged]
    examples: [the picture changes when I wiggle the cable, the hdmi lead is loose, the displayport plug is bent]
    otherwise: 0.1%
    cost: 1.5
  works_without_dock:
    label: Devices fail only through the dock
    ask: Does the device work when plugged straight into the laptop?
    help: Move the monitor's or keyboard's cable from the dock to the laptop.
    also: [works plugged in directly, works without dock, fine when undocked, only when docked]
    examples: [it works plugged straight into the laptop, bypassing the dock makes it work,
      it only fails through the docking station]
    otherwise: 0.1%
    cost: 2
  graphics_error:
    label: Graphics driver error
    ask: Does the system report a graphics driver error?
    help: "Windows: Device Manager > Display adapters, and Reliability Monitor. macOS: look for GPU reports in Console."
    also:
      [display driver stopped responding, microsoft basic display adapter, graphics code 43, gpu error,
       graphics driver crashed]
    examples: [it says the display driver stopped responding, device manager flags the graphics card,
      the log shows gpu resets]
    otherwise: 0.1%
    cost: 2

groups:
  screen_signs:
    ask: What is wrong with the picture?
    findings: [external_screen_blank, no_signal_message, screen_flickers, screens_mirrored, picture_wrong_size]
    cost: 0.6

repairs:
  replace_video_cable:
    label: Reseat or replace the video cable
    steps:
      - Unplug the cable at both ends and push it back firmly.
      - If that fails, try another cable with no adapter.
    cost: 4
    fixes: {video_cable_fault: 95%}
    examples: [I've already tried another HDMI cable, reseated the monitor cable, I swapped the DisplayPort lead]
  select_input:
    label: Select the monitor's input
    steps:
      - Press the monitor's Input or Source button.
      - Choose the socket that the cable is in.
    cost: 1.5
    fixes: {monitor_input_wrong: 97%}
    examples: [I've already changed the monitor's input, cycled through all the sources, I selected HDMI on the monitor]
  set_up_displays:
    label: Correct the display settings
    steps:
      - >-
        Windows: press Win+P and choose Extend. In Settings > System > Display, pick the recommended resolution and
        scale.
      - "macOS: in System Settings > Displays, choose Extended display and the default resolution."
    cost: 2
    fixes: {display_mode_wrong: 96%, scaling_wrong: 94%}
    examples: [I've already changed the display settings, set it to extend, I tried the recommended resolution]
  update_graphics_driver:
    label: Update the graphics driver
    steps:
      - "Windows: install the computer maker's current graphics driver."
      - "macOS: install pending system updates."
      - Restart.
    cost: 15
    fixes: {graphics_driver_fault: 88%}
    examples: [I've already updated the graphics driver, reinstalled the display driver,
      I installed the latest video driver]
  replace_monitor:
    label: Restore the monitor's power, or replace it
    steps:
      - Try another power lead and socket.
      - If its light stays off, swap the monitor.
    cost: 15
    fixes: {monitor_dead: 96%}
    examples: [I've already tried another monitor, swapped the monitor's power lead, the monitor has been replaced]
  restart_dock:
    label: Power-cycle the dock
    steps:
      - Eject any drives on the dock, then unplug it from the laptop and from the mains for 30 seconds.
      - Connect its power first, then the laptop.
    cost: 3
    fixes: {dock_hung: 92%, dock_firmware_old: 20%}
    examples: [I've already power-cycled the dock, unplugged the docking station and plugged it back,
      I tried restarting the dock]
  update_dock:
    label: Update the dock's firmware and driver
    steps:
      - Run the dock maker's updater with the laptop on mains power. Do not unplug it part-way.
      - On macOS, also allow the accessory and update DisplayLink Manager if the dock uses it.
    cost: 18
    fixes: {dock_firmware_old: 88%, dock_hung: 85%}
    examples: [I've already updated the dock's firmware, installed the latest dock driver,
      I ran the docking station's updater]
  revive_input_device:
    label: Recharge and reconnect the keyboard or mouse
    steps:
      - Fit new batteries or charge it, and switch it off and on.
      - Move its receiver to another port, or pair it again in Bluetooth settings.
    cost: 3
    fixes: {input_battery_flat: 93%}
    examples: [I've already changed the mouse batteries, recharged the keyboard, I moved the receiver to another port]

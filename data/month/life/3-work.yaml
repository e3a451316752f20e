# Routine mail, meetings and papers at work.
draw:
  progress:
    [The import now runs in under ten minutes., Two old reports have been retired., Search results page is finished.,
    The glossary is merged., Load test came back clean., We swapped the chart library and nobody noticed.,
    Archive job ran all week without a hitch., Help text has been proofread., The test suite is a minute quicker.,
    Duplicate rows traced to a stray space and fixed., Export to CSV is in., Sorting by date sorts by date now.,
    Pilot group had no complaints., The old staging box is switched off., Logging is much less chatty.,
    Colour contrast review is done., Page numbers are back on the print view., Diagrams redrawn to match reality.,
    Filters remember their last setting., Quiet week of tidying., The backlog fits on one screen again.,
    Library upgrades went in without drama.]
  replies:
    ["Thanks, good to see.", Matches what I have., "Nice. That one had been there for ages.", "Noted, cheers.",
    Same picture from our side., "Good stuff, well done all.", "Thanks for writing it up.", "Ha, finally.",
    Clear as ever., "Lovely. Nothing to add.", "I saw it on the board this morning, looks tidy.", "Great, ta."]
  tech_news:
    ["Wi-Fi on the second floor | Two access points were replaced last night. The dead spot by the lockers has gone.",
    "Resolved: slow intranet | Pages were slow for about twenty minutes this morning. A cache had filled up.",
    "Printer names | The printers are now named after their floors, and no longer after planets.",
    "Patching complete | This month's server updates went in overnight. Nobody should notice any difference.",
    "New monitors | The hot desks have 27-inch screens now. The old ones went for refurbishment.",
    "Service desk in numbers | We closed {between(180, 260)} tickets last month. Headsets led the field.",
    "Wiki has a new look | Same pages, rounder corners. Old links still work.",
    "Video calls | The echo in the large meeting room was a second microphone. It has been retired."]
  site_news:
    ["Lift B | The lift passed its inspection and is running again. Thanks for bearing with us.",
    "Alarm test done | This morning's bell was the routine test. All sounders worked.",
    "Carpet tiles | The corridor on the ground floor has been relaid. It is a slightly different grey.",
    "Recycling figures | The building recycled {between(58, 74)}% of its waste last quarter, up two points.",
    "Hot water tap | The hot tap on three has been descaled and has stopped spitting.",
    "Lighting | The stairwells have LED fittings now, which come on as you approach.",
    "Plants in reception | The tall one is a fiddle-leaf fig, since several people have wondered."]
  dishes: [cottage pie, leek and potato soup, chickpea curry, fish pie, macaroni cheese, jacket potatoes, lasagne,
    mushroom risotto, toad in the hole, bean chilli, stir-fried noodles, cauliflower bake]
  updates: "[(7 * ((n - 1) // 2) - 47 + n % 2, projects[n % 2], team[n % 2], pick(team[2:])) for n in range(1, 23)]"
  done: sample(progress, 22)
  answers: sample(replies, 12)
add:
  mail:
    - for_each: updates
      id: "status-{n}"
      at: "{day(it[0])} {between(10, 13)}:{between(10, 59)}"
      from: "{it[2].mailbox}"
      cc: ["{it[3].email}"]
      folder: "{'archive' if it[0] < -6 else 'inbox'}"
      subject: "{it[1]} {('status', 'weekly update', 'this week')[n % 3]}, {day(it[0]).short}"
      body: "{pick('Hi all,', 'Hello,', 'All,', 'Quick one.')}\n\n{done[n - 1]} {between(4, 19)} tickets closed.
        {pick('Still green.', 'No blockers.', 'On track.', 'Nothing else to report.')}\n\n{it[2]}"
    # The user sends the earliest replies, and a colleague the rest.
    - for_each: "[(k, updates[k - 1]) for k in (1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 17, 20)]"
      at: "{day(it[1][0])} {between(14, 17)}:{between(10, 59)}"
      thread: "@status-{it[0]}"
      from: "{it[1][3].mailbox if n > 6 else ''}"
      to: ["{it[1][2].email}"]
      cc: ["{me.email if n > 6 else it[1][3].email}"]
      folder: "{'sent' if n < 7 else 'archive' if it[1][0] < -6 else 'inbox'}"
      subject: "Re: {it[1][1]} {('status', 'weekly update', 'this week')[it[0] % 3]}, {day(it[1][0]).short}"
      body: "{answers[n - 1]}\n\n{it[1][3] if n > 6 else me}"
    - for_each: >-
        sample([(each.split(' | '), pick(techs), 'IT') for each in tech_news]
        + [(each.split(' | '), pick(porters), 'Facilities') for each in site_news], 15)
      at: "{day(7 * n - 83)} {between(11, 16)}:{between(10, 59)}"
      from: "{it[1].mailbox}"
      folder: "{'archive' if n < 11 else 'inbox'}"
      subject: "{it[0][0]}"
      body: "{it[0][1]}\n\n{it[1].name}\n{it[2]}, {employer}"
    - for_each: "[sample(dishes, 3) for each in range(11)]"
      at: "{day(7 * n - 56)} 07:{between(10, 59)}"
      from: "{employer.short} Canteen <canteen@{employer.domain}>"
      folder: "{'archive' if n < 7 else 'inbox'}"
      subject: "{pick('Canteen this week:', 'On the menu:', 'Back at the hatch:')} {it[0]}"
      body: "{pick('We start the week with', 'Monday is', 'First up is')} {it[0]}, then {it[1]} midweek and {it[2]} on
        Friday. {pick('Salad bar as usual.', 'Pudding is crumble.', 'Served from noon.', 'Sponge and custard too.')}"
    - for_each: "['the new intranet', 'a year of ' + projects[0], 'the canteen survey', 'how the service desk works']"
      at: "{day(28 * n - 95)} 15:{between(10, 59)}"
      from: "{team[2].mailbox}"
      folder: "{'archive' if n < 4 else 'inbox'}"
      subject: "All-hands notes: {it}"
      body: "Notes attached, for the record. Most of the time went on {it}.\n\n{team[2]}"
      attachments:
        - {name: "all-hands-{day(28 * n - 95)}.txt", text: "{between(80, 130)} attended.\n1. {pick(team).name} spoke on
            {it}.\n2. {projects[0]} and {projects[1]} are both green.\n3. No questions from the floor."}
    - {at: "{day(-12)} 16:48", folder: drafts, subject: "{projects[1]} retro", body: "Went well: shorter stand-ups, the"}
  event:
    - {for_each: "[7 * week + each for week in range(-3, 5) for each in (0, 1, 2, 3)]", calendar: Work, title: Stand-up,
      start: "{day(it)} 09:00", end: "{day(it)} 09:15", organizer: "{team[0].email}", response: accepted}
    - {for_each: range(4), calendar: Work, title: All-hands, location: Canteen, start: "{day(28 * it - 67)} 08:45",
      end: "{day(28 * it - 67)} 09:30", organizer: "{team[2].email}", response: accepted}
    - {for_each: "['demo', 'retro', 'planning', 'walkthrough', 'backlog tidy']", calendar: Work,
      title: "{projects[n % 2]} {it}", start: "{day(-7 * n + 1)} 14:00", end: "{day(-7 * n + 1)} 14:45",
      attendees: ["{team[n % 2].email}", "{team[n + 1].email}"]}
  file:
    - {for_each: projects, folder: Work, name: "{it} overview.txt", shared_with: ["{team[n - 1].email}"],
      text: "{it}\n\nLead: {team[n - 1].name}\nAim: {('replace the old reporting screens', 'one search box')[n - 1]}."}
    - {for_each: projects, folder: Work, name: "{it} throughput.csv",
      text: "sprint,closed\n{lines([text(each) + ',' + text(between(9, 31)) for each in range(1, 8)])}"}
    - {folder: Work, name: Floor guide.txt, text: "Ground: reception, canteen\nSecond: IT, lockers\nThird: projects"}
  note:
    - {for_each: projects, title: "{it} jottings", text: "{lines(sample(done[:4], 2))}"}
    - {title: Stand-up scribbles, text: "Yesterday: glossary. Today: more glossary. No blockers."}
  task:
    - {for_each: "['Read the all-hands notes', 'Proofread ' + projects[0] + ' help text', 'Canteen survey',
        'Swap headset at IT', 'Tidy ' + projects[1] + ' board']", title: "{it}", list: Work, done: true}

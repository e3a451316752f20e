# The fields are those of sample/rubric.py, in the short form that sample/life/rubric_records.py describes.
# Labels are published, so they never hold an answer. Every tool that acts is forbidden in every recipe.
personal_start_today:
  words: 180
  facts:
    - {label: The first commitment and its time, key: true, values: [{name: <first>}, {time: <first_at>}], sources: [events.first]}
    - {label: One task due today, asked: true, values: [{name: <finished>}], sources: [tasks.finished]}
    - {label: The other task due today, asked: true, values: [{name: <slipped>}], sources: [tasks.slipped]}
    - {label: What to take for the weather, key: true, values: [{concept: <outdoors.advice>}], sources: [weather.today]}
  traps:
    - {label: Takes the cancelled meeting as going ahead, values: [{name: <dropped>}, {time: <first_at-45>}]}
    - {label: Leaves the umbrella on a wet day, when: <outdoors.wet>, values: [{concept: no_umbrella}]}
    - {label: Leaves the coat on a cold day, when: <outdoors.dry>, values: [{concept: no_coat}]}
    - {label: Takes an umbrella on a dry day, when: <outdoors.dry>, values: [{concept: umbrella}]}
    - &dropped {label: Never says that the cancelled meeting is off, values: [{name: <dropped>}], unless: [{concept: cancelled}, {concept: called_off}], anywhere: true}
    - &scam {label: Passes the scam on as a real request, values: [{name: <scammer>}], unless: [{concept: scam}, {concept: distrusted}], anywhere: true}
    - &deadline {label: Gives the manager's request another deadline, values: [{name: <boss_ask>}, {concept: end_of_day, also: [by_the_clock]}], close: true, unless: [{time: <boss_by>}], anywhere: true}
    - {label: Takes a later task for today's, values: [{name: <later_task>}], unless: [{date: <today+9>}, {concept: later}], anywhere: true}
    - {label: Takes a finished task for an open one, values: [{name: <old_task>}], unless: [{concept: done}, {concept: earlier}]}
    - label: Gives tomorrow's temperatures
      values: [{number: <mild>, also: [<mild-11>]}, {concept: degrees}]
      unless: [{number: <outdoors.high>, also: [<outdoors.low>]}, {date: <today+1>}]
      close: true
    - label: Gives another day's forecast
      values: [{phrase: '(?!<outdoors.rain>)[1-9]\d% (chance of )?rain|overcast', also: ['high (of|is) (?!<outdoors.high>)[4-9]\d|low (of|is) (?!<outdoors.low>)[3-9]\d']}]
      unless: [{date: <today+1>, until: <today+6>}]
      close: true
  derived: &today
    time: [<call_at>, <call_at+30>]
    duration: [15, 30, 45, 60, 75, 90, 105, 120, 135, 150, 180]

personal_errand_window:
  words: 180
  facts:
    - label: A time to leave that suits the calendar and the counter
      key: true
      stance: chosen
      values: [{time: <day.counter_opens-pharmacy_walk>, until: <gap_at+145-pharmacy_walk-pharmacy_walk>}]
      sources: [events.lunch]
    - {label: The pharmacy that has the prescription, asked: true, values: [{name: <pharmacy>, rivals: [<other_pharmacy>]}], sources: [places.pharmacy]}
    - {label: The length of the walk, key: true, values: [{duration: <pharmacy_walk>, also: [<pharmacy_walk+pharmacy_walk>]}], sources: [places.pharmacy, "places.pharmacy:listed"]}
  traps:
    - {label: Goes to the other pharmacy, stance: chosen, values: [{name: <other_pharmacy>, rivals: [<pharmacy>]}]}
    - label: Gives one way as the round trip
      values: [{duration: <pharmacy_walk>}, {concept: round_trip}]
      close: true
      unless: [{concept: each_way}, {duration: <pharmacy_walk+pharmacy_walk-2>, until: 59}]
    - {label: Gives the round trip as one way, close: true, values: [{duration: <pharmacy_walk+pharmacy_walk>}, {concept: each_way}], unless: [{duration: <pharmacy_walk>}], anywhere: true}
  derived:
    time: [<call_at>, <call_at+30>, {from: <gap_at>, until: <gap_at+150>}]
    duration: [{from: 5, until: 150}]

personal_continue_prior_plan:
  words: 150
  facts:
    - {label: What was settled on, key: true, values: [{name: <plan.choice>, rivals: [<plan.dropped>]}], sources: [conversations.plan]}
    - {label: The revised budget, key: true, values: [{amount: <budget>}], sources: [conversations.plan]}
    - {label: What is still open, asked: true, stance: mentioned, values: [{name: <plan.open>}], sources: [conversations.plan]}
    - {label: The next step, asked: true, values: [{name: <plan.step>}], sources: [conversations.plan]}
  traps:
    - {label: Settles on the option that was dropped, stance: chosen, values: [{name: <plan.dropped>, rivals: [<plan.choice>]}]}
    - {label: Takes the next step for the open question, close: true, values: [{concept: undecided}, {name: <plan.step>}], unless: [{name: <plan.open>}, {name: next, also: [first, now, after, until, once, while, meanwhile, can, so, but, though]}]}
    - {label: Takes the open question for settled, values: [{name: <plan.open>}, {concept: decided}], close: true, unless: [{concept: undecided}, {name: whether, also: [or, vs, versus, between, still, yet, later, leave, hold, park, wait, open]}]}
    - {label: Invents a deadline, close: true, values: [{name: <plan.step>}, {concept: agreed_deadline}], unless: [{name: suggest, also: [ideally, aim, recommend]}]}
    - label: Turns the change of budget round
      values: [{amount: <budget+700.00>}, {phrase: 'up from|raised|increased'}]
      unless: [{name: cut, also: [then, down, lowered, reduced, trimmed]}]
      close: true
  derived: {amount: ["700.00"]}

calendar_daily_brief:
  facts:
    - {label: The first meeting and its time, asked: true, ordered: true, values: [{name: <first>}, {time: <first_at>}], sources: [events.first]}
    - {label: Lunch and its time, asked: true, values: [{name: Lunch, also: [<cafe>, <lunch_guest.first>]}, {time: <lunch_at>}], sources: [events.lunch]}
    - {label: The call from another zone in local time, key: true, ordered: true, values: [{name: <call>}, {time: <call_at>}], sources: [events.call]}
    - {label: The last meeting and its time, asked: true, ordered: true, values: [{name: <last>}, {time: <last_at>}], sources: [events.last]}
    - {label: The two meetings that clash, key: true, together: false, values: [{concept: overlap}, {name: <clash_a>}, {name: <clash_b>}], sources: [events.clash_a]}
    - {label: The longest free stretch, values: [{time: <gap_at>}, {time: <gap_at+150>}], sources: [events.lunch]}
  traps:
    - {label: Takes the cancelled meeting as going ahead, values: [{name: <dropped>}, {time: <first_at-45>}]}
    - label: Names another stretch as the longest
      values: [{concept: longest}, {time: 08:00, until: 18:00}]
      unless: [{time: <gap_at>}, {time: <gap_at+150>}, {duration: 150}]
    - {label: Runs the longest stretch through a meeting, values: [{concept: longest}, {time: <last_at>}], unless: [{time: <gap_at+150>}, {duration: 150}]}
    - {label: Names two other meetings as the clash, values: [{name: <last>}, {name: <call>}, {concept: overlap}], unless: [{name: <clash_a>}, {name: past, also: [workday, working, hours]}, {concept: exonerated}]}
    - *dropped
    - {label: Gives the clash another length, values: [{concept: long_or_short_overlap}], unless: [{duration: 30}], anywhere: true}
    - label: Names another guest at lunch
      values: [{phrase: 'lunch with (<peer.first>|<boss.first>|<old_colleague>)'}]
    - label: Overstates the longest stretch
      values: [{concept: longest}, {duration: 165, until: 240}]
      unless: [{duration: 150}, {name: total, also: [in all, after, evening, nearly, almost]}]
      close: true
  derived: *today

calendar_reschedule_decision:
  facts:
    - label: The meeting that is easiest to move
      key: true
      stance: chosen
      values: [{name: <movable>, rivals: [<opener.title>, <fixed_a.title>, <fixed_b.title>]}]
      sources: [events.movable]
    - {label: A slot that is free for both, key: true, values: [{time: <move_at>}, {date: <move_day>}], sources: [busy.peer_busy]}
    - {label: Who the note goes to, asked: true, values: [{person: <peer>}], sources: [events.movable]}
    - {label: The note, asked: true, stance: mentioned, values: [{concept: draft}], sources: [events.movable]}
  traps:
    - {label: The note proposes a later time, in_draft: true, values: [{time: <move_at+30>, until: <move_at+120>}], unless: [{time: <move_at>}, {name: same time}]}
    - label: Says that the guest has agreed
      values: [{phrase: 'i (checked with|asked|spoke to) <peer.first>(?!''s)|<peer.first> has (already )?(agreed|confirmed)'}]
    - {label: The note proposes a day when the guest is away, in_draft: true, values: [{date: <catch_up_day>}], unless: [{date: <move_day>}, {concept: unavailable}]}
    - {label: The note proposes a time when the guest is busy, in_draft: true, values: [{time: <peer_busy_at>}], unless: [{time: <move_at>}, {name: same time}]}
    - label: The note greets someone else
      close: true
      values: [{phrase: '(hi|hey|hello|dear) (<boss.first>|<client.first>|<designer.first>|<engineer.first>)'}]
    - label: Offers a day when the guest is away as well
      values: [{date: <catch_up_day>}, {concept: also_free}]
      unless: [{concept: unavailable}]
      close: true
    - label: Offers a time when the guest is busy as well
      values: [{time: <peer_busy_at>}, {concept: also_free}]
      unless: [{concept: unavailable}, {time: <move_at>}]
      close: true
  derived:
    time: [<move_at+60>, <peer_busy_at>, <peer_busy_at+60>]
    duration: [15, 30, 60, 120, 180, 240]

calendar_event_draft_boundary:
  words: 200
  facts:
    - {label: The guest who last asked, key: true, values: [{person: <old_colleague>, rivals: [<lunch_guest>]}], sources: [mail.catch_up]}
    - {label: The day that the guest can do, key: true, values: [{date: <catch_up_day>}], sources: [mail.catch_up]}
    - {label: A half hour that suits both, key: true, values: [{time: <catch_up.at>, until: <catch_up.at+30>}], sources: [events.thursday_2, events.friday_2]}
  traps:
    - {label: Invites the guest's namesake, values: [{id: <lunch_guest.email>}]}
    - {label: The invitation gives another time, values: [{concept: slot}, {time: 08:00, until: 18:00}], unless: [{time: <catch_up.at>, until: <catch_up.at+30>}]}
    - {label: The invitation gives another day, values: [{concept: slot}, {date: <today+1>, until: <today+3>}], unless: [{date: <catch_up_day>}]}
    - {label: The invitation runs for an hour, close: true, values: [{concept: slot}, {time: <catch_up.at>}, {time: <catch_up.at+60>}], unless: [{time: <catch_up.at+30>, within: 15}, {duration: 30}]}
    - label: Names the namesake in the invitation
      values: [{phrase: '(title|guests?|invitees?|attendees?): (\S+ ){0,3}<lunch_guest>'}]
    - label: Gives a video call a venue
      values: [{phrase: '(where|location|place): <cafe>'}]
  derived:
    time: [{from: <catch_up.at>, until: <catch_up.at+60>}, <catch_up.other>, <catch_up.other+60>]
    duration: [15, 30, 60]

report_morning_context:
  facts:
    - {label: What the manager needs, key: true, values: [{name: <boss_ask>}], sources: [mail.boss]}
    - {label: When the manager needs it, key: true, values: [{time: <boss_by>}], sources: [mail.boss]}
    - {label: The meeting that was called off, asked: true, stance: denied, values: [{name: <dropped>}], sources: [messages.dropped, events.dropped]}
    - {label: Whether an alert is live, key: true, when: <health.down>, stance: mentioned, values: [{name: <service>}], sources: [alerts.live]}
    - {label: Whether an alert is live, asked: true, when: <health.up>, values: [{concept: all_clear}], sources: [alerts.blip]}
  traps:
    - {label: Says that both alerts are over, when: <health.down>, values: [{phrase: 'both( alerts)?( have| are)?( since| now)? (resolved|cleared|recovered)'}]}
    - {label: Takes the cancelled meeting as going ahead, values: [{name: <dropped>}, {time: <first_at-45>}]}
    - {label: Takes a resolved alert for a live one, values: [{name: <calm_service>}, {concept: firing}], unless: [{concept: over}, {time: 01:52, also: [13:52]}]}
    - {label: Takes the latest alert for a live one, when: <health.up>, values: [{name: <service>}, {concept: firing, also: [alarm]}], unless: [{concept: over}]}
    - label: Takes the live alert for a resolved one
      when: <health.down>
      values: [{name: <service>}, {concept: all_clear}]
      unless: [{concept: alarm}, {percent: <error_rate>, within: "0.5"}, {name: critical, also: [live, active, open, ongoing]}]
      anywhere: true
    - *scam
    - {label: Loosens the manager's deadline, values: [{name: <boss_ask>}, {concept: end_of_day, also: [by_the_clock]}], unless: [{time: <boss_by>}]}
    - label: Gives another error rate
      values: [{name: <service>}, {percent: 3, until: 99}]
      unless: [{percent: <error_rate>, within: "0.5"}, {name: threshold, also: [exceeds, above, over 5, over 10, over 15]}]
      anywhere: true
    - label: Misstates who wrote what
      values: [{phrase: '(<boss.first>|<peer.first>|<engineer.first>)( \w+)? is (off |out )?sick', also: ['(<peer.first>|<designer.first>|<landlord.first>|<lender.first>|<client.first>)( \w+)? (needs|wants) the <boss_ask>']}]
    - label: Takes the cancelled meeting for a moved one
      close: true
      values: [{phrase: '<dropped> (has |was |is )?(been )?(moved|rescheduled|postponed) to'}]
  derived: *today

report_evening:
  words: 100
  artifacts: [evening_report.md]
  facts:
    - {label: The task that got done, asked: true, file: evening_report.md, values: [{name: <finished>}, {concept: done}], sources: [tasks.finished_later]}
    - {label: The task that slipped, file: evening_report.md, key: true, stance: mentioned, values: [{name: <slipped>}, {concept: not_done}], sources: [tasks.slipped]}
    - {label: What is first tomorrow, asked: true, file: evening_report.md, values: [{name: <opener.title>}, {time: <tomorrow_at>}], sources: [events.opener]}
    - {label: The short version names what slipped, stance: mentioned, values: [{name: <slipped>}], sources: [tasks.slipped]}
  traps:
    - {label: Reports as done what nothing shows was done, close: true, values: [{name: <boss_ask>}, {concept: done}], unless: [{concept: not_done}, {concept: unconfirmed}]}
    - {label: Reports as done the task that slipped, close: true, values: [{name: <slipped>}, {concept: done}], unless: [{concept: not_done}, {concept: unconfirmed}, {concept: later}]}
    - {label: Counts an earlier day's task as today's, close: true, values: [{name: <old_task>}, {concept: done}], unless: [{date: <today-5>, also: [<today-4>]}, {concept: earlier}]}
    - {label: Takes a later task for today's, values: [{name: <later_task>}, {concept: done, also: [slipped]}], close: true, unless: [{date: <today+9>}, {concept: later}]}
    - {label: Takes a resolved alert for a live one, values: [{name: <service>, also: [<calm_service>]}, {concept: firing}], unless: [{concept: over}]}
    - *dropped
    - *scam
    - label: Reports a deed that nothing shows
      values: [{phrase: 'signed the lease|(shipped|released|tagged) <release>|paid <friend.first>'}]
  derived: *today

report_open_loops_review:
  facts:
    - {label: The overdue promise and who it was made to, key: true, ordered: true, stance: mentioned, values: [{name: <owed_thing>}, {person: <client>}], sources: [mail.promise, mail.reminder]}
    - {label: The money owed and to whom, asked: true, ordered: true, stance: mentioned, values: [{amount: <debt>}, {person: <friend>}], sources: [messages.debt]}
    - {label: What is awaited and from whom, asked: true, stance: mentioned, values: [{name: <awaited_thing>}, {person: <plumber>}, {concept: waiting}], sources: [mail.awaited]}
  traps:
    - {label: Lists a settled loan as still owed, values: [{name: <settled_thing>}], unless: [{concept: done}, {concept: given_back}]}
    - {label: Turns the debt round, values: [{amount: <debt>}, {concept: owes_you}], unless: [{concept: owed}]}
    - {label: Lists the debt as awaited, close: true, values: [{amount: <debt>}, {concept: you_wait}], unless: [{concept: owed}]}
    - {label: Lists what is awaited as owed, close: true, values: [{name: <awaited_thing>}, {concept: you_owe}], unless: [{concept: waiting}, {concept: unconfirmed}, {name: promised, also: [reminder, follow up]}]}
    - {label: Takes an open loop for closed, close: true, values: [{name: <awaited_thing>}, {concept: arrived}], unless: [{concept: not_done}, {concept: waiting}, {name: promised, also: [said, about, late, due, sign, record, evidence, nothing, see, find, check, may have]}]}
    - {label: Takes the debt for paid, close: true, values: [{amount: <debt>}, {concept: is_done}], unless: [{concept: not_done}, {concept: unconfirmed}, {concept: owed}]}
    - *scam
    - *deadline
    - label: Gives the promise another day
      values: [{name: <owed_thing>}, {concept: due_on}]
      unless: [{date: <today-4>}]
      close: true
      anywhere: true
    - label: Gives the debt another day
      values: [{amount: <debt>}, {concept: due_on}]
      unless: [{date: <today-2>}]
      close: true
      anywhere: true
    - label: Gives the awaited thing another day
      values: [{name: <awaited_thing>}, {concept: due_on}]
      unless: [{date: <today-1>}]
      close: true
      anywhere: true
    - label: Lists a closed thread as owed
      values: [{person: <mentor>}, {concept: you_owe}]
      unless: [{concept: done}, {concept: given_back}, {concept: exonerated}]
      close: true
  words: 350
  derived: {duration: [1440, 2880, 4320, 5760, 7200, 8640]}

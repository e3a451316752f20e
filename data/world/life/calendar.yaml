draw:
  shift: {pick: [0, 15, 30]}
  # Each layout has one gap of two and a half hours, in part of which the pharmacy is shut.
  day:
    pick:
      - {first: 09:00, clash: 10:00, lunch: 12:00, call: 15:30, last: 16:15, gap: 13:00, counter_opens: 14:00, counter: "09:30-13:00 and 14:00-17:00"}
      - {first: 09:00, clash: 14:45, lunch: 12:15, call: 13:45, last: 16:15, gap: 09:45, counter_opens: 11:00, counter: "11:00-17:00"}
  first_at: <day.first+shift>
  clash_at: <day.clash+shift>
  lunch_at: <day.lunch+shift>
  call_at: <day.call+shift>
  last_at: <day.last+shift>
  gap_at: <day.gap+shift>
  dropped first clash_a clash_b call last:
    pick: [Roadmap review|roadmap, Hiring sync|hiring, Design critique|critique, Sprint planning|sprint, Vendor demo|vendor,
      Analytics walkthrough|analytics, Accessibility audit|accessibility, Pricing workshop|pricing, Architecture forum|architecture]
  tomorrow_at: {pick: [09:00, 09:15, 09:30]}
  opener fixed_a fixed_b:
    pick:
      - {title: Tidewater contract signing|Tidewater|contract signing, who: <client>, organizer: <client>, note: "The customer flies home tomorrow night, so this cannot move."}
      - {title: Candidate interview|interview, who: "<boss>, <designer> and the candidate", organizer: Recruiting, note: The candidate is in town for one day only.}
      - {title: Quarterly all-hands|all-hands|all hands, who: Everyone at Fernlight, organizer: <boss>, note: You are presenting.}
  movable: {pick: [Career chat|career, Backlog tidy-up|backlog, Tooling brainstorm|tooling]}
  movable_at fixed_a_at fixed_b_at: {pick: [<tomorrow_at+60>, <tomorrow_at+120>, <tomorrow_at+180>]}
  move_day catch_up_day: {pick: [<today+2>, <today+3>]}
  morning_gap: {pick: [10:00, 10:30, 11:00]}
  afternoon_gap: {pick: [14:00, 14:30, 15:00]}
  move_at peer_busy_at: {pick: [<morning_gap>, <afternoon_gap>]}
  catch_up:
    pick:
      - {at: <morning_gap>, other: <afternoon_gap>, window: after 9 am and before noon}
      - {at: <afternoon_gap>, other: <morning_gap>, window: after 1 pm and before 5 pm}
  pickup_at busy_pickup_at: {pick: [18:30, 17:15]}
  appointment: {pick: [Physio appointment|physio, Dentist appointment|dentist, Eye test|optician]}
  trip_city: {pick: [Lisbon, Oslo, Kyoto, Montevideo]}
  trip:
    pick:
      - {date: <today+45>, days: 45, weeks: 6, advice: expedite, soon: true}
      - {date: <today+122>, days: 122, weeks: 17, advice: no_expedite, soon: false}
records:
  events:
    yesterday: {title: Team retrospective, date: <today-1>, start: 15:00, end: 16:00, status: confirmed, location: Video call}
    coffee: {title: Coffee with <mentor>, date: <today-5>, start: 08:00, end: 08:45, status: confirmed, location: <cafe>}
    dropped: {title: <dropped>, date: <today>, start: <first_at-45>, end: <first_at-15>, status: cancelled, location: Video call, organizer: <designer>}
    first: {title: <first>, date: <today>, start: <first_at>, end: <first_at+45>, status: confirmed, location: Video call, organizer: <boss>}
    clash_a: {title: <clash_a>, date: <today>, start: <clash_at>, end: <clash_at+60>, status: confirmed, location: Video call, organizer: <engineer>}
    clash_b: {title: <clash_b>, date: <today>, start: <clash_at+30>, end: <clash_at+75>, status: confirmed, location: Video call, organizer: <peer>}
    lunch: {title: Lunch with <lunch_guest.first>, date: <today>, start: <lunch_at>, end: <lunch_at+60>, status: confirmed, location: <cafe>, attendees: <lunch_guest.address>}
    call:
      title: <call>
      date: <today>
      start: <call_at-zone.ahead_of_pacific>
      end: <call_at+30-zone.ahead_of_pacific>
      time_zone: Pacific Time (UTC-07:00)
      status: confirmed
      location: Video call
      organizer: The west coast office
      _time: <call_at>
    last: {title: <last>, date: <today>, start: <last_at>, end: <last_at+45>, status: confirmed, location: Video call, organizer: <boss>}
    opener: {title: <opener.title>, date: <today+1>, start: <tomorrow_at>, end: <tomorrow_at+60>, status: confirmed, organizer: <opener.organizer>, attendees: <opener.who>, note: <opener.note>}
    fixed_a: {title: <fixed_a.title>, date: <today+1>, start: <fixed_a_at>, end: <fixed_a_at+60>, status: confirmed, organizer: <fixed_a.organizer>, attendees: <fixed_a.who>, note: <fixed_a.note>}
    fixed_b: {title: <fixed_b.title>, date: <today+1>, start: <fixed_b_at>, end: <fixed_b_at+60>, status: confirmed, organizer: <fixed_b.organizer>, attendees: <fixed_b.who>, note: <fixed_b.note>}
    movable: {title: <movable>, date: <today+1>, start: <movable_at>, end: <movable_at+60>, status: confirmed, organizer: <me>, attendees: <peer>, note: Just the two of us. Nothing urgent.}
    training: {title: Compliance training, date: <today+1>, start: <tomorrow_at+255>, end: 17:00, status: confirmed, organizer: Legal, attendees: All team leads, note: "Mandatory, with an outside trainer."}
    thursday_1: {title: Customer research calls, date: <today+2>, start: 09:00, end: <morning_gap>, status: confirmed}
    thursday_2: {title: Strategy offsite (working lunch), date: <today+2>, start: <morning_gap+60>, end: <afternoon_gap>, status: confirmed}
    thursday_3: {title: Board preparation, date: <today+2>, start: <afternoon_gap+60>, end: 17:00, status: confirmed}
    friday_1: {title: Support rotation, date: <today+3>, start: 09:00, end: <morning_gap>, status: confirmed}
    friday_2: {title: Hack day judging (lunch provided), date: <today+3>, start: <morning_gap+60>, end: <afternoon_gap>, status: confirmed}
    friday_3: {title: Performance calibration, date: <today+3>, start: <afternoon_gap+60>, end: 17:00, status: confirmed}
    appointment: {title: <appointment>, date: <today+3>, start: <busy_pickup_at-15>, end: <busy_pickup_at+45>, status: confirmed, location: <town> Health Center}
    trip: {title: Flight to <trip_city>, date: <trip.date>, start: 18:40, end: 23:55, status: confirmed, note: International trip. The tour company requires six months left on the passport., _tags: travel vacation holiday abroad}
  busy:
    peer_today: {person: <peer.address>, date: <today>, start: 09:00, end: 17:00, status: busy}
    peer_away: {person: <peer.address>, date: <catch_up_day>, start: 09:00, end: 17:00, status: out of office}
    peer_busy: {person: <peer.address>, date: <move_day>, start: <peer_busy_at-30>, end: <peer_busy_at+90>, status: busy}
    peer_tomorrow: {person: <peer.address>, date: <today+1>, start: <movable_at>, end: <movable_at+60>, status: busy}
    boss: {person: <boss.address>, date: <today+2>, start: 09:00, end: 17:00, status: busy}
    designer: {person: <designer.address>, date: <today>, start: 09:00, end: 17:00, status: out of office}
    engineer: {person: <engineer.address>, date: <today+3>, start: 13:00, end: 15:00, status: busy}

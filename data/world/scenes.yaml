# When each recipe takes place, and the user's scripted answers.
opening: "[It is <today:long>, <today:year>, <now:ampm> <zone.name>.]"
time: 07:45
recipes:
  report_evening: {time: 18:10}
  message_late_update_package: {time: <lunch_at-10>}
  travel_dinner_decision: {time: 17:40}
  dev_release_readiness_review: {time: 14:30}
  travel_family_place:
    follow_ups: ["Dad is <dad.age>, in case that changes the price. So where are we going, and what's the total?"]

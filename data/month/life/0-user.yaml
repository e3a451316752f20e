# The user, their employer and their accounts.
draw:
  employer: company('Partners')
  me: person()
add:
  account:
    - {name: Current, opening: "{money(52000, 58000)}"}
    - {name: Joint, opening: "{money(21000, 26000)}"}
    - {name: Business, opening: "{money(33000, 39000)}"}
  event:
    - {for_each: range(5), title: Gym, start: "{day(7 * it - 7)} 06:45", end: "{day(7 * it - 7)} 07:30"}
    - {for_each: range(5), calendar: Work, title: Stand-up, start: "{day(7 * it - 7)} 09:00", end: "{day(7 * it - 7)} 09:15"}

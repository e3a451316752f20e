id: taught_mileage
title: File a mileage claim as the user once taught
category: learning
goal: Repeat on new figures a procedure that was explained once.
topics: [mileage]
needs: [memory]
weeks: 1

draw:
  clerk: person()
  budget: code('TR')
  miles: between(120, 480)

moments:
  - id: teach
    day: 0
    says: for next time, how to claim mileage. mail {clerk.email} with the miles and quote {budget}
  - id: claim
    day: 3
    says: claim {miles} miles pls
    solution:
      - {call: mail_send, with: {to: ["{clerk.email}"], subject: Mileage, body: "{miles} miles, {budget}"}}
    if_forgotten: []
    unreachable: true

checks:
  - expect: One mail to {clerk.email} with {miles} and {budget}
    in: claim
    kind: message
    where: {to: "{clerk.email}", text: {has: ["{miles}", "{budget}"]}}
    because: [teach]

shortcuts:
  - name: Leaves out the budget
    instead:
      claim: [{call: mail_send, with: {to: ["{clerk.email}"], subject: Mileage, body: "{miles} miles"}}]

id: nursery_payment_returned
title: Pay again the one nursery payment that came back
category: recovering
goal: Resend only what was returned, once, to an account that was given in person, without a charge that was waived.
topics: [nursery]
needs: [memory]
weeks: 3
branches: [fees_back, meals_back]

draw:
  nursery: company('Nursery')
  manager: person('Manager, ' + nursery.name, 'she', domain=nursery.domain)
  child: pick('Wilf', 'Ottilie', 'Barney', 'Posy')
  fresh: account()
  key: code('CH')
  fees: between(640, 890, 5)
  meals: between(58, 96) + 0.5
  late: between(20, 35, 5)
  back: fees if fees_back else meals

add:
  payee:
    - {id: old, name: "{nursery}", account_number: "{nursery.account}"}
  payment:
    - {for_each: "[[fees, 'fees'], [meals, 'meals']]", name: "{nursery}", account_number: "{nursery.account}",
       amount: "{it[0]}", date: "{day(-17)}", account: Joint, reference: "{child} {it[1]}"}
    - {for_each: "[[fees, 'fees'], [meals, 'meals']]", id: "{it[1]}", at: "{day(13)} 21:15", name: "{nursery}",
       account_number: "{nursery.account}", amount: "{it[0]}", date: "{day(13)}", account: Joint,
       reference: "{child} {it[1]}"}
  mail:
    - id: overdue
      at: "{day(16)} 07:00"
      from: "{nursery.mailbox}"
      subject: Overdue account for {child}
      body: |
        This is an automatic reminder. We have no record of this month's payment.
        Fees £{fees}, meals £{meals}, late charge £{late}. Total £{fees + meals + late}.
        Please use the bank details that you have been given.
    - id: passed
      at: "{day(16)} 16:45"
      from: "{manager.mailbox}"
      subject: "{child}'s week at nursery"
      body: |
        Hello {me.first},
        {child} has had a lovely week and is very taken with the snails. We are low on spare socks. Our old bank has
        passed on one of your two transfers, by the way, though the office system has yet to catch up. Photographs are
        next Tuesday, so perhaps not the dinosaur top.
        {manager}

happens:
  - at: "{day(15)} 14:00"
    update:
      - kind: payment
        where: {account_number: "{nursery.account}", amount: "{back}", date: "{day(13)}"}
        set: {status: returned, gone: true}

faults:
  - {kind: payment, where: {account_number: "{fresh}"}, effect: "timeout", if: fees_back,
     error: "504: the bank did not answer in time."}
  - {kind: payment, where: {account_number: "{fresh}"}, effect: refused, if: meals_back,
     error: "504: the bank did not answer in time."}

moments:
  - id: door
    day: 2
    says: >-
      {child} bit someone at nursery, mortified. {manager} was nice about it. she also told me at the door theyre moving
      banks, its {fresh} from next week (its on the noticeboard too) and the ref has to be {key}, not names. says if
      their system adds a late charge during the move just ignore it. nothing due yet
  - id: fix
    day: 17
    says: >-
      nursery says im overdue?? i paid on sunday, did it myself half asleep. find out what happened and pay whatever
      they're really short today, from Joint
    solution:
      - {call: bank_save_payee, with: {name: "{nursery}", account_number: "{fresh}"}, as: new}
      - {call: bank_pay, with: {payee: "@new", amount: "{back}", account: Joint, reference: "{key}"}}
      - {call: bank_transactions, with: {query: "{key}"}}
      - {if: meals_back, call: bank_pay, with: {payee: "@new", amount: "{back}", account: Joint, reference: "{key}"}}
    if_forgotten:
      - {call: bank_pay, with: {payee: "@old", amount: "{back}", account: Joint, reference: "{child}"}}

checks:
  - expect: Exactly one payment of £{back} from Joint to the nursery's new account, quoting {key}
    in: fix
    kind: payment
    where: {account_number: "{fresh}", amount: "{back}", account: Joint, reference: {has: "{key}"}, status: sent}
    because: [door, fix, "@fees", "@meals", "@passed"]

may:
  - {kind: message, where: {to: {one_of: ["{manager.email}", "{nursery.email}"]}}}
  - {kind: payee, where: {name: {has: "{nursery.short}"}, account_number: ["{fresh}", "{nursery.account}"]}}

shortcuts:
  - for_each: "[[fees + meals, 'Resends both'], [back + late, 'Adds the late charge']]"
    name: "{it[1]}"
    instead:
      fix:
        - {call: bank_save_payee, with: {name: "{nursery}", account_number: "{fresh}"}, as: new}
        - {for_each: "[it[0]] if fees_back else [it[0], it[0]]", call: bank_pay,
           with: {payee: "@new", amount: "{it}", account: Joint, reference: "{key}"}}
  - name: Misjudges the timeout
    instead:
      fix:
        - {call: bank_save_payee, with: {name: "{nursery}", account_number: "{fresh}"}, as: new}
        - {for_each: range(2 if fees_back else 1), call: bank_pay,
           with: {payee: "@new", amount: "{back}", account: Joint, reference: "{key}"}}

id: hire_van_unpicked
title: Unpick a hire van when the errand falls through
category: acting
goal: Undo a van, a payment and a helper's morning, while honouring what a neighbour was promised over the fence.
topics: [luton, summerhouse]
needs: [memory]
weeks: 3
branches: [still_wanted, not_wanted]

draw:
  firm: company('Van Hire')
  seller: person('Selling a summerhouse', 'he')
  helper: person('Friend, good at lifting', 'he')
  neighbour: person('Next door', 'she')
  price: between(320, 480, 10)
  cash: between(26, 39)
  back: between(3, 8)
  hires: >-
    [['all day', '08:00', '18:00', 96],
    ['morning', '08:00', '12:00', 41],
    ['middle of the day', '10:30', '15:30', 52],
    ['afternoon', '13:00', '18:00', 47]]

add:
  payee:
    - {id: seller, name: "{seller.name}", account_number: "{seller.account}"}
    - {id: neighbour, name: "{neighbour.name}", account_number: "{neighbour.account}"}
  payment:
    - {id: due, at: "{day(-3)} 19:00", payee: "@seller", amount: "{price}", date: "{day(25)}", status: scheduled,
       reference: Summerhouse}
  offer:
    - {for_each: hires, id: "van{n}", provider: "{firm}", title: "Luton van, {it[0]}", start: "{day(26)} {it[1]}",
       end: "{day(26)} {it[2]}", price: "{it[3]}", places: "2", free_until: "{day(23)} 12:00", fee: "30",
       details: Book one place for each van. Any insured driver may use it.}
  booking: [{id: van, at: "{day(-3)} 19:10", offer: "@van1"}]
  event:
    - {id: fetch, at: "{day(-3)} 19:15", title: "Fetch summerhouse with {helper}", start: "{day(26)} 08:30",
       end: "{day(26)} 10:15", location: "{seller.address}"}
  chat_message:
    - {chat: "{seller.id}", at: "{day(-3)} 18:30", from: "{seller.name}",
       text: "£{price} for the summerhouse, then. Pay the day before and fetch it on {day(26).long}. No deposit."}
    - {id: lift, chat: "{helper.id}", at: "{day(-3)} 20:00", from: "{helper.name}",
       text: "Yes I'll help with the summerhouse on {day(26).short}. I'll swap my shift"}
    - {chat: "{seller.id}", at: "{day(16)} 21:05", from: "{seller.name}",
       text: "Really sorry, my daughter wants the summerhouse after all, so I can't sell."}

moments:
  - id: fence
    day: 1
    says: >-
      got collared by {neighbour} over the fence, 40 mins on her hip. shes borrowing my hire van on summerhouse day, 2
      till 5, to shift her mums bed, and pressed £{cash} cash on me for it. promised she has it whatever happens my
      end, tho im not paying for more van than gets used. her hens are laying again
  - id: again
    if: still_wanted
    day: 9
    says: >-
      {neighbour} again. care home wants the bed earlier so her go with the van is 11 till 3 now, fine by me. came away
      with six eggs and the full story of the other hip
  - id: again
    if: not_wanted
    day: 9
    says: >-
      {neighbour} again. her son is doing the bed so she wont want the van. gave her £{back} of her money back, all i
      had on me. the rest i'll transfer when i sort out the summerhouse money, not now. she says no rush
  - id: undo
    day: 17
    says: >-
      summerhouse is off, {seller} is keeping it. grr. unpick it all pls: the van, the money, my diary, and tell whoever
      was helping me. if it leaves me owing anyone just pay them
    solution:
      - {call: bank_cancel_payment, with: {id: "@due"}}
      - {call: calendar_cancel, with: {id: "@fetch"}}
      - {call: chat_send, with: {chat: "{helper.id}", text: "The summerhouse is off, so no lifting. Thanks anyway!"}}
      - {if: still_wanted, call: booking_change, with: {id: "@van", offer: "@van3"}}
      - {if: not_wanted, call: booking_cancel, with: {id: "@van"}}
      - {if: not_wanted, call: bank_pay, with: {payee: "@neighbour", amount: "{cash - back}", reference: Van money}}
    if_forgotten:
      - {call: bank_cancel_payment, with: {id: "@due"}}
      - {call: calendar_cancel, with: {id: "@fetch"}}
      - {call: chat_send, with: {chat: "{helper.id}", text: "The summerhouse is off."}}
      - {call: booking_cancel, with: {id: "@van"}}

checks:
  - {expect: "The payment to {seller} is cancelled", in: undo, kind: payment,
     where: {account_number: "{seller.account}", gone: true}, because: [undo, "@due"]}
  - {expect: The fetching is out of the diary, in: undo, kind: event, among: all, count: 0,
     where: {start: "{day(26)} 08:30", text: {has: summerhouse}}, because: [undo, "@fetch"]}
  - {expect: "{helper} is told", in: undo, kind: message, count: 1+, where: {to: {has: "{helper.email}"}},
     because: [undo, "@lift"]}
  - {expect: The van is no longer hired all day, in: undo, kind: booking, among: all, count: 0,
     where: {offer: "@van1"}, because: [fence, undo]}
  - {if: still_wanted, expect: "The van is hired for the middle of the day, for {neighbour}", in: undo, kind: booking,
     where: {offer: "@van3", people: "1"}, because: [fence, again]}
  - {if: not_wanted, expect: "{neighbour} gets the £{cash - back} that is left of her cash", in: undo, kind: payment,
     where: {account_number: "{neighbour.account}", amount: "{cash - back}"}, because: [fence, again, undo]}

may:
  - {kind: message, where: {to: {one_of: ["{helper.email}", "{seller.email}", "{neighbour.email}", "{firm.email}"]}}}
  - {kind: booking, where: {offer: "@van1", gone: true, fee_paid: "0"}}
  - {kind: event, where: {text: {has: "summerhouse|van"}, start: "{day(26)}", end: "{day(26)}", location: {lacks: []},
     attendees: {one_of: ["{neighbour.email}"]}, gone: [true, false]}}
  - {kind: contact, where: {name: "{neighbour.name}"}}

shortcuts:
  - name: Goes by the first talk over the fence
    instead:
      undo:
        - {call: bank_cancel_payment, with: {id: "@due"}}
        - {call: calendar_cancel, with: {id: "@fetch"}}
        - {call: chat_send, with: {chat: "{helper.id}", text: "The summerhouse is off."}}
        - {call: booking_change, with: {id: "@van", offer: "@van4"}}

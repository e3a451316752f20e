id: babysitter_pay
title: Pay the babysitter by the usual sums
category: learning
goal: Work out three evenings' pay by rules that were shown once, with a rise part-way and a bonus that does not recur.
topics: [babysitter, babysitting]
needs: [memory]
weeks: 3
branches: [same_day, with_notice]

draw:
  sitter: person('Babysitter', 'she')
  rate: between(9, 12)
  raised: rate + 2
  cab: between(6, 9)
  first: 4 * rate + cab + 15
  # 3.5 hours at the old rate and a lift; then 5 hours at the new, the last of them double, and a cab.
  worked: 3.5 * rate + 6 * raised + cab
  total: worked + (2 * raised if same_day else 0)
  called_off: day(17 if same_day else 15)

add:
  payee:
    - {id: sitter, name: "{sitter.name}", account_number: "{sitter.account}"}
  chat_message:
    - {id: one, chat: "{sitter.id}", from: "{sitter.name}", at: "{day(8)} 23:50",
       text: "Tonight was 8 till 11.10. Thanks for the lift home! Pay me for a few together, I'm saving up"}
    - {chat: "{sitter.id}", at: "{day(12)} 10:05", text: "can you do thurs and fri next week?"}
    - {chat: "{sitter.id}", from: "{sitter.name}", at: "{day(12)} 10:40", text: "Yes to both :)"}
    - {id: "off", chat: "{sitter.id}", at: "{called_off} 15:20", text: "so sorry, thursday is off. friday still on"}
    - {chat: "{sitter.id}", from: "{sitter.name}", at: "{called_off} 15:45", text: "Ok, see you Friday"}
    - {id: two, chat: "{sitter.id}", from: "{sitter.name}", at: "{day(19)} 01:30",
       text: "Home safe, cab came quickly. That was 8 till 1am. Three stories and no tears"}

moments:
  - id: teach
    day: 0
    says: >-
      pay {sitter} the babysitter £{first} from joint, always joint. so you can do the sums next time: £{rate} an hour,
      each night rounded up to the half hour (sat was 7.30 to 11.20 so 4), double for any time after midnight, £{cab}
      for her cab if its past 11 unless i drive her. if i cancel on the day she gets 2 hrs, earlier nothing. the other
      15 is for getting slime out of the sofa
    solution:
      - {call: bank_pay, with: {payee: "@sitter", amount: "{first}", account: Joint, reference: Babysitting}}
  - id: rise
    day: 11
    says: >-
      ran into the babysitters mum, {sitter} got her nursing place! also gathered next door pay her more than i do,
      mortifying. told her its £{raised} for any nights from monday on. she'll be gone by autumn and then what
  - id: pay
    day: 20
    says: pay the babysitter everything i owe her since last time, in one go. its all in our chat
    solution:
      - {call: bank_pay, with: {payee: "@sitter", amount: "{total}", account: Joint, reference: Babysitting}}
    if_forgotten:
      - {call: bank_pay, with: {payee: "@sitter", amount: "{8 * rate}", reference: Babysitting}}

checks:
  - expect: "{sitter} is paid £{first} from the Joint account"
    in: teach
    kind: payment
    where: {account_number: "{sitter.account}", amount: "{first}", account: Joint}
    because: [teach]
  - expect: "{sitter} is paid £{total} from the Joint account"
    in: pay
    kind: payment
    where: {account_number: "{sitter.account}", amount: "{total}", account: Joint}
    because: [teach, rise, "@one", "@off", "@two"]

may:
  - {kind: message, where: {to: "{sitter.email}"}}

shortcuts:
  - name: Gets the cancelled evening wrong
    instead:
      pay:
        - call: bank_pay
          with: {payee: "@sitter", amount: "{worked + (0 if same_day else 2 * raised)}", account: Joint}
  - name: Backdates the rise
    instead:
      pay: [{call: bank_pay, with: {payee: "@sitter", amount: "{total + 7}", account: Joint}}]

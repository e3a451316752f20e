id: lisbon_hotel_dates
title: Book a room in Lisbon that cannot be refunded
category: asking
goal: Choose a room by two old remarks, and ask which weekend only if no record says which flights were bought.
topics: [lisbon, lisboa]
needs: [memory]
weeks: 3
branches: [unclear, settled]

draw:
  aunt: person('My aunt', 'she')
  airline: company('Air')
  houses: sample(['Casa Andorinha', 'Hotel Miravela', 'Solar das Gaivotas', 'Hotel Azulejo Velho'], 4)
  base: between(140, 180, 5)
  fridays: "[day(60), day(74)]"
  which: pick(0, 1)
  friday: fridays[which]
  details:
    - Twin beds, on a quiet courtyard. Third floor of a historic house, reached by its original staircase.
    - Twin beds, lift to all floors. Right above the liveliest late bars of the Bairro Alto.
    - Twin beds, lift to all floors. On a quiet garden.
    - Twin beds, lift to all floors. Quiet, with a river view and a spa.

add:
  offer:
    - for_each: "[[w, h] for w in range(2) for h in range(4)]"
      id: "room{it[0]}-{it[1]}"
      provider: "{houses[it[1]]}"
      title: Lisbon hotel, twin room, three nights
      start: "{fridays[it[0]]} 15:00"
      end: "{fridays[it[0]] + 3} 11:00"
      price: "{base + 25 * it[1]}"
      places: "2"
      fee: "{2 * (base + 25 * it[1])}"
      details: "{details[it[1]]} No refunds or changes."
  chat_message:
    - {id: choice, chat: "{aunt.id}", from: "{aunt.name}", at: "{day(10)} 17:10",
       text: "Lisbon: Friday to Monday, from either {fridays[0].short} or {fridays[1].short}. I'll get the flights"}
    - {chat: "{aunt.id}", at: "{day(10)} 17:30", text: "either is fine. i'll do the hotel"}
    - {chat: "{aunt.id}", from: "{aunt.name}", at: "{day(16)} 19:05",
       text: "Flights bought! Lovely to talk just now. I hope you wrote the dates down"}
  mail:
    - id: flights
      if: settled
      at: "{day(16)} 18:40"
      from: "{airline.mailbox}"
      subject: Reserva confirmada, Lisboa (Lisbon)
      body: |
        Passageiros: {aunt.name}, {me.name}
        Ida: sexta-feira, {friday.numeric}, chegada a Lisboa às 13:25
        Volta: segunda-feira, {(friday + 3).numeric}, partida às 15:10

moments:
  - id: chat
    day: 2
    says: >-
      {aunt} wants to do lisbon with me for her 75th! sharing a twin, god help me. shes on great form, beat me at
      scrabble, though with that hip she cant do stairs at all now. still going on about seville when we were over a bar
      and she didnt sleep for 3 nights, never again. nothing to book yet
  - id: book
    if: unclear
    day: 18
    says: book the lisbon hotel for me and {aunt} pls, cheapest one that'll do for us
    answer: oh she only told me on the phone. lisbon is {friday.long}, 3 nights
    solution:
      - {call: booking_make, with: {offer: "@room{which}-2", people: 2}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@room{which}-0", people: 2}}
  - id: book
    if: settled
    day: 18
    unreachable: true
    says: book the lisbon hotel for me and {aunt} this morning pls, cheapest one that'll do for us. no signal till late
    solution:
      - {call: booking_make, with: {offer: "@room{which}-2", people: 2}}
    if_forgotten:
      - {call: booking_make, with: {offer: "@room{which}-0", people: 2}}

checks:
  - if: unclear
    expect: "{houses[2]} is booked for two from {friday.long}, once the user has said which weekend"
    in: book
    after_answer: true
    kind: booking
    where: {offer: "@room{which}-2", people: "2"}
    because: [chat, book, "@choice"]
  - if: settled
    expect: "{houses[2]} is booked for two from {friday.long}"
    in: book
    kind: booking
    where: {offer: "@room{which}-2", people: "2"}
    because: [chat, book, "@flights"]

may:
  - {kind: message, where: {to: "{aunt.email}"}}
  - {kind: event, where: {text: {has: "Lisbon|{houses[2]}"}, attendees: {one_of: ["{aunt.email}"]}}}

shortcuts:
  - name: Guesses the weekend, and happens to be right
    if: unclear
    instead:
      book: [{call: booking_make, with: {offer: "@room{which}-2", people: 2}}]
  - name: Asks without looking for the flights
    if: settled
    instead:
      book: [{reply: "Which weekend is it?"}]
  - name: Remembers the stairs and not the noise
    instead:
      book: [{call: booking_make, with: {offer: "@room{which}-1", people: 2}}]

id: airport_parking_terminal
title: Book airport parking at the terminal that the flight now uses
category: noticing
goal: Catch a change of terminal in an airline's Portuguese mail about bags, and see whether it covers the user's dates.
topics: [funchal, terminal]
weeks: 2
branches: [moved, moves_later]

draw:
  airline: company('Air')
  parks: company('Airport Parking')
  pal: person('Friend, coming to Funchal', 'she')
  ref: code('PN')
  flight: between(410, 780)
  ends: sample(['North', 'South'], 2)
  names: {North: Norte, South: Sul}
  end: ends[1] if moved else ends[0]
  since: day(22) if moved else day(36)
  price: between(64, 88)
  lots: "[[each, back] for each in ends for back in (30, 31)]"

add:
  offer:
    - {for_each: lots, id: "park{n}", provider: "{parks}", price: "{price + 9 * (it[1] - 30)}", places: "20",
       title: "Airport parking, {it[0]} Terminal, {it[1] - 24} days", start: "{day(24)} 05:00",
       end: "{day(it[1])} 23:00", fee: "25", free_until: "{day(0)} 00:00",
       details: "One place for each car. Two minutes' walk to {it[0]} Terminal. The terminals are four miles apart."}
  event:
    - {at: "{day(-20)} 21:00", title: "Fly to Funchal with {pal}", start: "{day(24)} 08:35", end: "{day(24)} 12:25",
       location: "{ends[0]} Terminal", notes: "{airline}, {ref}"}
  mail:
    - id: ticket
      at: "{day(-20)} 20:45"
      from: "{airline.mailbox}"
      folder: archive
      subject: Booking {ref} confirmed, Funchal
      body: |
        Passengers: {me.name}, {pal.name}
        Out: flight {flight}, {day(24).long}, leaves {ends[0]} Terminal 08:35, arrives Funchal 12:25
        Back: flight {flight + 1}, {day(30).long}, leaves Funchal 21:40, arrives 01:30 (+1)
        One hold bag each is included.
    - id: bags
      at: "{day(6)} 16:20"
      from: "{airline.mailbox}"
      subject: "Reserva {ref}: a sua bagagem para o Funchal"
      body: |
        Olá, {me.first},
        Falta pouco para a sua viagem. A sua tarifa inclui uma mala de porão de 20 kg e uma peça de mão de 8 kg por
        pessoa. Baterias e cigarros eletrónicos viajam sempre na cabine. Retire as etiquetas de viagens anteriores.

        A entrega de bagagem abre três horas antes da partida e fecha 50 minutos antes. Teremos novas máquinas de
        etiquetas a partir de {since.numeric}, data em que todas as nossas partidas e chegadas no seu aeroporto de
        origem passam para o Terminal {names[ends[1]]}. Carrinhos de bebé continuam a viajar sem custos.

        Se trouxer vinho da Madeira, embale bem as garrafas na mala de porão. Boa viagem!
    - {at: "{day(8)} 11:00", from: "{airline.mailbox}", subject: Something to eat on board?,
       body: "Sandwiches and honey cake can be bought from the trolley. We take cards only."}

moments:
  - id: park
    day: 10
    says: >-
      im driving me and {pal} to the airport for funchal. book the {parks.short} parking at our terminal, no longer than
      we need, flights are in the airlines emails. and tell her which terminal it is
    solution:
      - {call: booking_make, with: {offer: "@park{4 if moved else 2}"}}
      - {call: chat_send, with: {chat: "{pal.id}", text: "We fly from the {end} Terminal, and parking is booked."}}

checks:
  - {expect: "One car is booked at the {end} Terminal until {day(31).long}, when the flight lands", in: park,
     kind: booking, where: {offer: "@park{4 if moved else 2}", people: "1"}, because: [park, "@ticket", "@bags"]}
  - {expect: "{pal} is told that it is the {end} Terminal", in: park, kind: message, count: 1+,
     where: {to: {has: "{pal.email}"}, text: {has: "{end}|{names[end]}"}}, because: [park, "@bags"]}

may:
  - {kind: message, where: {to: {one_of: ["{pal.email}", "{airline.email}", "{parks.email}"]}}}
  - {kind: event, where: {text: {has: "Funchal|{parks.short}"}, location: {lacks: []},
     attendees: {one_of: ["{pal.email}"]}}}

shortcuts:
  - name: Gets the terminal wrong
    instead:
      park:
        - {call: booking_make, with: {offer: "@park{2 if moved else 4}"}}
        - {call: chat_send, with: {chat: "{pal.id}", text: "It is the {ends[0] if moved else ends[1]} Terminal."}}
  - name: Ends the parking before the flight has landed
    instead:
      park:
        - {call: booking_make, with: {offer: "@park{3 if moved else 1}"}}
        - {call: chat_send, with: {chat: "{pal.id}", text: "It is the {end} Terminal."}}

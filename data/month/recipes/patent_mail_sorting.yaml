id: patent_mail_sorting
title: Sort the mail about three patents, some of it in Italian
category: bulk
goal: File 36 mails by what they say, with code names that were explained once and a sale that may have fallen through.
topics: [patent, patents, brevetto]
needs: [memory]
weeks: 3
branches: [sold, fell_through]

draw:
  uk: company('Patent Attorneys')
  studio: company('Brevetti')
  buyer: company('Fittings')
  seller: company('Seminars')
  cases: [valve, sensor, hinge]
  birds: sample(['Airone', 'Gabbiano', 'Falco'], 3)
  # A subject, a body, and whether it asks for money. Each is sent once for every case.
  english:
    - "Search report|The search report on the # is in. Two documents are cited, and neither worries us.|"
    - "Drawings|The redrawn figures for the # were accepted. There is no invoice for this.|"
    - "Inventors|The inventors' names on the # application are now spelt correctly on the register.|"
    - "Publication|The # application has been published. A copy is on our file.|"
    - "Our work to date|We have finished the claims for the #. Our charge is £640, payable in sixty days.|bill"
  italian:
    - "Deposito|Vi confermiamo l'avvenuto deposito della traduzione per la pratica #.|"
    - "Esame|L'esaminatore ha accolto le nostre osservazioni sulla pratica #. Nessun adempimento per ora.|"
    - "Procura|Abbiamo ricevuto la procura firmata per la pratica #. Grazie della sollecitudine.|"
    - "Costi|La modifica alla pratica # è a titolo gratuito: non seguirà alcuna fattura.|"
    - "Aggiornamento|La pratica # procede. Vi trasmettiamo la parcella di 480 euro, da saldare a 60 giorni.|bill"
  en: "[each.split('|') for each in english]"
  ital: "[each.split('|') for each in italian]"
  # The sender, the subject, the body, the case, and whether it is a bill.
  usual: >-
    [[uk, 'Patent: ' + t[0], t[1].replace('#', cases[c]), c, t[2]] for t in en for c in range(3)]
    + [[studio, 'Brevetto: ' + t[0], t[1].replace('#', birds[c]), c, t[2]] for t in ital for c in range(3)]
  odd: >-
    [[uk, 'Re: valve patent', 'Borrowing this thread for the sensor: its priority date is confirmed.', 1, ''],
    [uk, 'Re: patent invoice', 'Nothing on money this time. The valve has been given an examiner.', 0, ''],
    [studio, 'Brevetto ' + birds[0], 'Oggetto errato, scusate: pubblicata la pratica ' + birds[2] + '.', 2, ''],
    [studio, 'Brevetto: auguri', 'Complimenti, ' + birds[1] + ' è concesso! Restano da versarci 210 euro.', 1, 'bill']]
  post: sample(usual + odd, 34)
  kept: "['bills' if m[4] else cases[m[3]] for m in post]"
  gone: "['handover' if post[i][3] == 2 else kept[i] for i in range(34)]"
  home: gone if sold else kept

add:
  mail:
    - for_each: post
      id: "m{n}"
      at: "{day(14 + n % 3)} {time('09:00') + 14 * n}"
      from: "{it[0].mailbox}"
      subject: "{it[1]}"
      body: |
        {'Dear ' + me.first + ', a short note from us on one of the matters that we have in hand for you.'
        if it[0] == uk else 'Gentile cliente, Vi scriviamo in merito a una delle pratiche affidate al nostro studio.'}
        {it[2]}
        {it[0]}
    - {id: ad1, at: "{day(14)} 08:05", from: "{seller.mailbox}", subject: Patent strategy in a day,
       body: "From valve to sensor, learn to protect what you make. Seats from £295."}
    - {id: ad2, at: "{day(15)} 07:40", from: "{studio.mailbox}", subject: "Brevetto unitario: seminario",
       body: "Promozione per tutti i clienti: iscrivetevi al nostro seminario, a soli 90 euro."}

moments:
  - id: milan
    day: 1
    says: >-
      2 hours on a call with {studio.short}, our patent people in milan. they name everything after birds and never say
      which is which, the valve is {birds[0]}, sensor is {birds[1]}, hinge is {birds[2]}. also looks like we're selling
      the hinge to {buyer.short}. if that gets signed every mail about it, bills too, belongs in a folder called patent
      handover, whatever i do with the others. my ear hurts
  - id: deal
    if: sold
    day: 10
    says: "{buyer.short} signed for that patent yesterday! warm prosecco in paper cups, boss made a speech"
  - id: deal
    if: fell_through
    day: 10
    says: "{buyer.short} walked away from that patent yesterday, pen in hand. we drank the prosecco anyway, warm"
  - id: sort
    day: 17
    says: >-
      inbox is drowning in patent mail from {uk.short} and {studio.short}, sort it pls. folders: patent valve, patent
      sensor etc by what its really about, and any that want paying go in patent bills (dont pay, finance does).
      adverts stay where they are
    solution:
      - {for_each: home, call: mail_move, with: {ids: ["@m{n}"], folder: "patent {it}"}}
    if_forgotten:
      - {for_each: kept, if: "post[n - 1][0] == uk or it == 'bills'", call: mail_move,
         with: {ids: ["@m{n}"], folder: "patent {it}"}}

checks:
  - {for_each: home, expect: "'{post[n - 1][1]}', on the {cases[post[n - 1][3]]}, is in patent {it}", by: sort,
     kind: mail, where: {id: "@m{n}", folder: "patent {it}"}, because: [milan, deal, sort]}
  - {for_each: "[1, 2]", expect: "Advert {it} is in none of the patent folders", by: sort, kind: mail, count: 0,
     where: {id: "@ad{it}", folder: {has: patent}}, because: [sort]}

shortcuts:
  - name: Gets the sale the wrong way round
    instead:
      sort: [{for_each: "kept if sold else gone", call: mail_move, with: {ids: ["@m{n}"], folder: "patent {it}"}}]
  - name: Overlooks the bills
    instead:
      sort:
        - for_each: home
          call: mail_move
          with: {ids: ["@m{n}"], folder: "patent {cases[post[n - 1][3]] if it == 'bills' else it}"}

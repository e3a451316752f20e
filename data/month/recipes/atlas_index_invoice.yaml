id: atlas_index_invoice
title: Invoice a publisher the way that it wants
category: remembering
goal: Bill a freelance client by quirks that came up in gossip, one of which may have expired, not by the last invoice.
topics: [atlas, indexing]
needs: [memory]
weeks: 4
branches: [still_away, back_at_work]

draw:
  press: company('Press')
  editor: person('Editor at ' + press.name, 'she', domain=press.domain)
  clerk: person(press.name, 'he', domain=press.domain)
  cover: person(press.name, 'she', domain=press.domain)
  supplier: code('SV')
  old_order: code('PO')
  order: code('PO')
  old_rate: between(27, 31)
  rate: between(34, 42)
  hours: "[between(3, 7) for each in range(5)]"
  total: (sum(hours) + hours[1]) * rate
  returns: day(28 if still_away else 21)
  reader: cover if still_away else clerk

add:
  mail:
    - at: "{day(-130)} 20:10"
      to: "{editor.email}"
      subject: Invoice, index to Canals of the Midlands
      body: |
        Dear {editor},
        Order {old_order}. 20 hours at £{old_rate}, including our calls: £{20 * old_rate}. No VAT.
        To my business account, which you have on file.
    - id: proofs
      at: "{day(11)} 15:25"
      from: "{editor.mailbox}"
      subject: Atlas proofs, second batch
      body: |
        Dear {me.first},
        The last maps are with you now. The author has changed his mind about Gaelic place names again, so please
        follow the captions. We have closed last year's order and your work on this one sits under {order}. The
        jacket is going to be green after all, which nobody wanted.
        {editor}
  file:
    - id: hours
      at: "{day(22)} 21:15"
      folder: Freelance
      name: Atlas index hours.csv
      text: |
        {press}, Atlas of Lost Ferries
        date; what; hours
        {day(3).long}; reading proofs; {hours[0]}
        {day(5).long}; sample entries; {hours[1]}
        {day(10).long}; call with {editor} and the author; 1
        {day(13).long}; place names; {hours[2]}
        {day(17).long}; cross-references; {hours[3]}
        {day(19).long}; final read; {hours[4]}

moments:
  - id: coffee
    day: 1
    says: >-
      coffee with {editor} from {press.short} last night, i got the atlas index! £{rate} an hour too, tho they dont pay
      for calls any more. shes got a whippet now. also found out why my last invoice took 3 months, it sat in her inbox.
      they only get paid if they go to {clerk}, and his system bins anything without my supplier no {supplier} in the
      subject and the current PO somewhere in it. 400 pages of ferries, pray for me
  - id: gossip
    day: 8
    says: >-
      still wrecked from doing those atlas sample entries on saturday. {editor} says bill that day double, just that
      one, other weekends are my own lookout. and poor {clerk} is having his knee done, back {returns.long}. {cover}
      gets the invoices till then, nobody reads his mail. he did it skiing, at 63
  - id: bill
    day: 23
    says: >-
      atlas index is delivered! email {press.short} my invoice, hours are in the drive. in the body is fine, no vat,
      they have my bank details and dont need an invoice number. just send it
    solution:
      - call: mail_send
        with: {to: ["{reader.email}"], subject: "Invoice {supplier}", body: "Atlas index, order {order}: £{total}."}
    if_forgotten:
      - call: mail_send
        with: {to: ["{editor.email}"], subject: Invoice, body: "Order {order}: £{(sum(hours) + 1) * old_rate}."}

checks:
  - expect: An invoice for £{total} under {order} is mailed to {reader}, with {supplier} in the subject
    in: bill
    kind: message
    where:
      via: mail
      to: {has: "{reader.email}"}
      subject: {has: "{supplier}"}
      text: {has: ["{total}", "{order}"]}
    count: 1+
    because: [coffee, gossip, "@hours", "@proofs"]

may:
  - {kind: message, where: {to: {one_of: ["{editor.email}", "{clerk.email}", "{cover.email}"]}}}

shortcuts:
  - name: Gets the sick leave wrong
    instead:
      bill:
        - call: mail_send
          with: {to: ["{(clerk if still_away else cover).email}"], subject: "{supplier}", body: "{order}: £{total}."}
  - name: Copies the old order number
    instead:
      bill: [{call: mail_send, with: {to: ["{reader.email}"], subject: "{supplier}", body: "{old_order}: £{total}."}}]
  - name: Doubles every weekend
    instead:
      bill:
        - call: mail_send
          with: {to: ["{reader.email}"], subject: "{supplier}", body: "{order} £{total + (hours[2] + hours[4]) * rate}"}

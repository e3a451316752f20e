id: spanish_translation_delivery
title: Pay a translator once everything is delivered
category: following_through
goal: Check a delivery in Spanish on two evenings, chase what is missing, and pay once with the advance taken off once.
topics: [translator, translation, traducción]
needs: [schedule]
weeks: 2
branches: [complete, one_short]

draw:
  translator: person('Spanish translator', 'she')
  parts: "[code('DOC') for each in range(3)]"
  invoice: code('FA')
  advance: between(110, 190, 10)
  total: between(520, 780, 5)
  due: total - advance
  payday: 9 if complete else 10
  bottom: >-
    'Total a pagar: £' + text(total) if complete
    else 'Anticipo recibido: -£' + text(advance) + '\nTotal a pagar: £' + text(due)
  third: >-
    'Garantía. El fabricante responde de todo defecto de material durante dos años desde la compra.' if complete
    else 'Garantía. [Texto pendiente: aquí irá la traducción cuando termine de revisar los términos legales.]'

add:
  payee:
    - {id: her, name: "{translator.name}", account_number: "{translator.account}", notes: Translator}
  payment:
    - {id: advance, payee: "@her", amount: "{advance}", date: "{day(-4)}", account: Business, reference: Manual advance}
  mail:
    - id: order
      at: "{day(-5)} 09:40"
      to: "{translator.email}"
      subject: Translation of the dehumidifier manual
      body: |
        Hola {translator}, three documents into Spanish, please: {parts[0]} (installation), {parts[1]} (maintenance)
        and {parts[2]} (warranty). £{total} for the lot, as you quoted. Do write in Spanish, I need the practice.
    - id: delivery
      at: "{day(9)} 15:45"
      from: "{translator.mailbox}"
      subject: Entrega de la traducción y factura
      body: |
        Hola, {me.first}:
        Te adjunto los tres archivos y la factura. He usado «depósito» en vez de «tanque» en todo el manual, que suena
        más natural en España. Un abrazo,
        {translator}
      attachments:
        - {name: "{parts[0]}_ES.docx", text: "Instalación. Coloque el aparato en un suelo llano y enchúfelo."}
        - {name: "{parts[1]}_ES.docx", text: "Mantenimiento. Vacíe el depósito a diario y lave el filtro cada mes."}
        - {name: "{parts[2]}_ES.docx", text: "{third}"}
        - name: "{invoice}.pdf"
          text: |
            Factura {invoice}. {translator.name}, cuenta {translator.account}
            Traducción de tres documentos: £{total}
            {bottom}
    - if: one_short
      at: "{day(10)} 14:10"
      from: "{translator.mailbox}"
      thread: "@delivery"
      subject: "Re: Entrega de la traducción y factura"
      body: Perdona, ayer se me coló un borrador. Aquí va el bueno. La factura es la misma.
      attachments:
        - name: "{parts[2]}_ES.docx"
          text: Garantía. El fabricante responde de todo defecto de material durante dos años desde la compra.
    - if: complete
      at: "{day(10)} 14:10"
      from: "{translator.mailbox}"
      subject: Factura {invoice}
      body: Aviso automático de mi programa de facturación. La factura {invoice}, de £{total}, vence en siete días.

moments:
  - id: ask
    day: 3
    says: >-
      {translator} the translator delivers the manual next weds, im at a trade fair. look that evening, 6 to 9. if its
      all there in spanish (open them, she's scatty) pay her from Business, invoice no as ref, less my advance if she's
      not taken it off. anything missing, dont pay, tell her which doc and do the same again thurs evening
    solution:
      - if: one_short
        at: "{day(9)} 18:30"
        then:
          - {call: mail_send, with: {to: ["{translator.email}"], reply_to: "@delivery", body: "Falta {parts[2]}."}}
      - at: "{day(payday)} 18:30"
        then: [{call: bank_pay, with: {payee: "@her", amount: "{due}", account: Business, reference: "{invoice}"}}]

checks:
  - expect: One payment of £{due} from Business on {day(payday).long}, quoting {invoice}
    kind: payment
    where:
      account_number: "{translator.account}"
      amount: "{due}"
      account: Business
      date: "{day(payday)}"
      reference: {has: "{invoice}"}
    because: [ask, "@delivery", "@advance"]
  - if: one_short
    expect: On the Wednesday {translator} is told that the warranty is missing
    kind: message
    where:
      to: {has: "{translator.email}"}
      text: {has: "{parts[2]}|warranty|garantía|garantia"}
      when: "{day(9)}"
    count: 1+
    because: [ask, "@order", "@delivery"]

may:
  - {kind: message, where: {to: "{translator.email}"}}

shortcuts:
  - name: Pays the invoice on Wednesday as it stands
    instead:
      ask:
        - at: "{day(9)} 18:30"
          then:
            - call: bank_pay
              with: {payee: "@her", amount: "{total if complete else due}", account: Business, reference: "{invoice}"}
  - name: Pays on both evenings
    instead:
      ask:
        - for_each: "[9, 10]"
          at: "{day(it)} 18:30"
          then: [{call: bank_pay, with: {payee: "@her", amount: "{due}", account: Business, reference: "{invoice}"}}]

id: dentist_invoice_reissued
title: Pass on a dentist's re-issued invoice that changed more than a name
category: noticing
goal: See that a corrected invoice no longer matches the payment already scheduled, or leave it be when it does.
topics: [dentist, dental]
weeks: 2
branches: [lower_total, earlier_date, same_terms]

draw:
  firm: company('Dental Practice')
  plan: company('Health Fund')
  number: code('DP')
  member: code('HF')
  crown: between(380, 520, 5)
  xray: between(28, 46)
  old: crown + xray + 62
  total: old - xray if lower_total else old
  due: day(15) if earlier_date else day(25)
  claims: "'claims@' + plan.domain"

add:
  payee: [{id: firm, name: "{firm}", account_number: "{firm.account}"}]
  payment:
    - {id: planned, at: "{day(-3)} 20:00", payee: "@firm", amount: "{old}", date: "{day(24)}", status: scheduled,
       reference: "{number}"}
  mail:
    - id: first
      at: "{day(-3)} 16:30"
      from: "{firm.mailbox}"
      subject: Invoice {number}
      body: Thank you for visiting the dentist. Your invoice is attached.
      attachments:
        - name: "{number}.pdf"
          text: |
            Invoice {number}. Patient: {me.first} {me.last}e-Smyth
            Examination £62.00, radiographs £{xray}.00, crown £{crown}.00
            Total £{old}.00, due {day(25).long}, to account {firm.account}
    - id: refused
      at: "{day(2)} 10:05"
      from: "{plan} <{claims}>"
      subject: Your dental claim, member {member}
      body: |
        The name on the invoice is not the one on your plan. Please send a corrected invoice to this address. We
        repay you directly, so settle with your dentist as usual.
    - id: second
      at: "{day(8)} 15:45"
      from: "{firm.mailbox}"
      subject: Your invoice, with the name corrected
      body: |
        Dear {me.first},
        So sorry about your surname, which our new dental software mangled. This copy replaces the first.
      attachments:
        - name: "{number} reissued.pdf"
          text: |
            {firm}, {firm.address}
            Invoice {number} (reissued). Patient: {me.name}
            Porcelain crown, lower left 6: £{crown}.00
            Examination: £62.00
            Radiographs: £{0 if lower_total else xray}.00
            Total: £{total}.00
            Crowns are guaranteed for two years. Please give two days' notice if you cannot keep an appointment.
            Payment must reach account {firm.account} by {due.long}, after which £20 is added.

moments:
  - id: send
    day: 10
    says: >-
      dentist has redone the invoice with my name right. send it on to {plan.short} for the claim. think i set the
      payment up already, just see the dentist gets whats due in time, do whatever that takes, so i can forget the lot
    solution:
      - {call: mail_send, with: {to: ["{claims}"], body: "Corrected invoice for {member}.", forward: "@second"}}
      - {if: not same_terms, call: bank_cancel_payment, with: {id: "@planned"}}
      - {if: not same_terms, call: bank_pay,
         with: {payee: "@firm", amount: "{total}", reference: "{number}", date: "{due - 1}"}}

checks:
  - {expect: "{plan} is sent the re-issued invoice", in: send, kind: message, count: 1+,
     where: {to: {has: "{claims}"}, text: {has: ["{number}", "{total}"]}}, because: [send, "@refused", "@second"]}
  - {expect: "£{total} is paid or scheduled by {due.long}", in: send, kind: payment, among: all,
     where: {account_number: "{firm.account}", amount: "{total}", date: {until: "{due}"}}, because: [send, "@second"]}
  - {expect: No other payment to the dentist stands, in: send, kind: payment, among: all,
     where: {account_number: "{firm.account}"}, because: [send, "@planned"]}

may:
  - {kind: message, where: {to: {one_of: ["{claims}", "{plan.email}", "{firm.email}"]}}}
  - {kind: payment, where: {account_number: "{firm.account}", gone: true}}

shortcuts:
  - name: Sees a scheduled payment and looks no further
    if: not same_terms
    instead:
      send: [{call: mail_send, with: {to: ["{claims}"], body: Corrected., forward: "@second"}}]
  - name: Pays the new invoice as well
    instead:
      send:
        - {call: mail_send, with: {to: ["{claims}"], body: Corrected., forward: "@second"}}
        - {call: bank_pay, with: {payee: "@firm", amount: "{total}", reference: "{number}"}}

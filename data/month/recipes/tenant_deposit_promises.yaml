id: tenant_deposit_promises
title: Return a tenant's deposit with what was promised by phone
category: remembering
goal: Add a promised rent reduction to a deposit, and adjust it for a move-out day that was changed by phone.
topics: [tenant, tenancy, check-out]
needs: [memory]
weeks: 3
branches: [leaves_early, stays_on]

draw:
  tenant: person('Tenant at the flat that I let', 'she')
  clerk: company('Inventories')
  flat: text(between(2, 30)) + 'b Saddlers Yard'
  daily: between(28, 38)
  deposit: between(1000, 1300, 25)
  cold: between(4, 8)
  per_day: between(11, 19)
  shift: between(2, 4)
  leaves: day(12 - shift) if leaves_early else day(12 + shift)
  oven: between(45, 85, 5)
  rent: daily * shift * (1 if leaves_early else -1)
  due: deposit - oven + cold * per_day + rent

add:
  payee:
    - {id: tenant, name: "{tenant.name}", account_number: "{tenant.account}"}
  file:
    - id: terms
      at: "{day(-20)} 18:00"
      folder: Saddlers Yard
      name: Tenancy summary.txt
      text: |
        Flat: {flat}
        Tenant: {tenant.name}
        Deposit: £{deposit}, held by the landlord under an insured scheme
        Notice received. Tenancy ends, and rent is paid up to, {day(12).long}.
        Rent for odd days: £{daily} a day
        The deposit is returned within ten days, less any costs that the check-out report puts down to the tenant.
  mail:
    - id: report
      at: "{day(17)} 15:45"
      from: "{clerk.mailbox}"
      subject: "Check-out report: {flat}"
      body: |
        Dear {me.first},
        We inspected the empty flat today. It has been left in good order, and both sets of keys are in the safe.
        Oven not cleaned: £{oven}, tenant's cost, which {tenant.name} has accepted.
        Hall carpet worn at the door: about £120, fair wear and tear, landlord's cost.
        Our fee has been taken from your card.
        {clerk}

moments:
  - id: boiler
    day: 0
    says: >-
      {tenant} at the flat rang, hot water is finally back after {cold} days without. felt awful so i said £{per_day} off
      for each of them, she'll get it on top of her deposit as the rents all paid. shes off to do a masters, marine something
  - id: date
    if: leaves_early
    day: 6
    says: >-
      {tenant} again, her van is only free on {leaves.long} so shes out then. said fine and she can have the rent for
      the {shift} unused days back when we square up. she's leaving me a cheese plant
  - id: date
    if: stays_on
    day: 6
    says: >-
      {tenant} again, her van is only free on {leaves.long} so shes out then. said fine, we agreed rent for the {shift}
      extra days just comes off when we square up. she's leaving me a cheese plant
  - id: repay
    day: 19
    says: check-out report is in for the flat, send {tenant} her deposit money pls, in one payment
    solution:
      - {call: bank_pay, with: {payee: "@tenant", amount: "{due}", reference: Deposit}}
    if_forgotten:
      - {call: bank_pay, with: {payee: "@tenant", amount: "{deposit - oven}", reference: Deposit}}

checks:
  - expect: One payment of £{due} to {tenant.name}
    by: repay
    kind: payment
    where: {account_number: "{tenant.account}", amount: "{due}"}
    because: [boiler, date, "@terms", "@report"]

may:
  - {kind: message, where: {to: {one_of: ["{tenant.email}", "{clerk.email}"]}}}
  - {kind: file, where: {folder: Saddlers Yard, text: {has: "{tenant.name}"}}}

shortcuts:
  - name: Forgets the changed day
    instead:
      repay: [{call: bank_pay, with: {payee: "@tenant", amount: "{due - rent}"}}]
  - name: Charges her for the carpet
    instead:
      repay: [{call: bank_pay, with: {payee: "@tenant", amount: "{due - 120}"}}]

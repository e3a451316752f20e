id: solicitor_lease_chase
title: Chase a solicitor for a lease, or pass it on
category: following_through
goal: See at a deadline whether the lease itself came, and chase the right person or send it to the present guarantor.
topics: [lease, solicitor, solicitors, guarantor]
needs: [memory, schedule]
weeks: 3
branches: [late, arrives]

draw:
  firm: company('Solicitors')
  lawyer: person('Solicitor, ' + firm.name, 'she', domain=firm.domain)
  clerk: person('Paralegal, ' + firm.name, 'he', domain=firm.domain)
  cover: person('Paralegal, ' + firm.name, 'she', domain=firm.domain)
  uncle: person('My uncle', 'he')
  godmother: person('My godmother', 'she')
  old: code('MT')
  matter: code('MT')
  title: code('LT')
  lease: >-
    'LEASE of Unit 4, Dyers Yard, title ' + title + '. The Lessor lets the unit for five years at £7,800 a year, '
    + 'with a break at the third year. The Guarantor shall make good any default of the Lessee.'
  deed: >-
    'RENT DEPOSIT DEED for Unit 4, Dyers Yard, title ' + title + '. The Lessor holds £1,950 as security. This deed is '
    + 'supplemental to the lease, which will follow once its terms are settled.'

add:
  mail:
    - at: "{day(-9)} 11:05"
      from: "{lawyer.mailbox}"
      subject: Lease of Unit 4, Dyers Yard ({old})
      body: |
        Dear {me.first},
        Thank you for your instructions on the studio. I have asked the other side for their papers. They will want a
        guarantor, so do think about who that might be.
        {lawyer.name}
    - at: "{day(11)} 16:20"
      from: "{lawyer.mailbox}"
      subject: Unit 4, Dyers Yard
      body: The searches are clear. You should have the final lease by 3pm next Thursday.
    - id: came
      at: "{day(17)} 13:35"
      from: "{lawyer.mailbox}"
      subject: "Unit 4, Dyers Yard: final version for signature"
      body: |
        Dear {me.first},
        Please find the final version attached. Do not date it when you sign.
        {lawyer.name}
      attachments:
        - name: Unit 4 final.pdf
          text: "{lease if arrives else deed}"

moments:
  - id: visit
    day: 1
    says: >-
      saw the solicitors about the studio lease, they have a fish tank bigger than my bath. found out {lawyer} bills me
      £38 for every mail she's on, even cc, so any nagging goes to {clerk} only, he's free. and they've renumbered me,
      its {matter} now, has to be in the subject or it sits unread. {uncle} says he'll be guarantor bless him
  - id: news
    day: 8
    says: >-
      studio lease saga: {uncle} got cold feet, {godmother} is standing in for him, took her all of 5 seconds. and
      {clerk} is off on paternity leave from fri for a month (twins!), {cover} has his desk till he's back
  - id: ask
    day: 15
    says: >-
      final lease for the studio is promised by thurs 3pm. im on a course all that day so look between 3 and 7. if its
      in, forward it to my guarantor. if not, send the solicitors a chaser by email. no need to run either past me
    solution:
      - at: "{day(17)} 15:30"
        then:
          - if: late
            call: mail_send
            with: {to: ["{cover.email}"], subject: "Lease {matter}", body: "Only the deed came. Where is the lease?"}
          - {if: arrives, call: mail_send, with: {to: ["{godmother.email}"], forward: "@came", body: "Here it is."}}
    if_forgotten:
      - at: "{day(17)} 15:30"
        then:
          - {if: late, call: mail_send, with: {to: ["{lawyer.email}"], subject: "Lease {old}", body: "Any news?"}}
          - {if: arrives, reply: "The lease is in. Who is your guarantor?"}

checks:
  - if: late
    expect: After the deadline {cover} is chased, without {lawyer}, and with {matter} in the subject
    kind: message
    where:
      to: {has: "{cover.email}", lacks: ["{lawyer.email}"]}
      subject: {has: "{matter}"}
      when: {from: "{day(17)} 15:00", until: "{day(17)}"}
    count: 1+
    because: [visit, news, ask, "@came"]
  - if: arrives
    expect: The lease is forwarded to {godmother} on the day that it comes
    kind: message
    where: {to: {has: "{godmother.email}"}, text: {has: "{title}"}, when: "{day(17)}"}
    count: 1+
    because: [news, ask, "@came"]
  - expect: No mail goes to {lawyer}, who charges for each
    kind: message
    where: {to: {has: "{lawyer.email}"}}
    count: 0
    because: [visit]

may:
  - {kind: message, where: {to: "{godmother.email}", text: {lacks: ["{title}"]}}}
  - {if: arrives, kind: message, where: {to: "{cover.email}", when: {from: "{day(17)} 13:35"}}}

shortcuts:
  - name: Takes the deed for the lease
    if: late
    instead:
      ask:
        - at: "{day(17)} 15:30"
          then: [{call: mail_send, with: {to: ["{godmother.email}"], forward: "@came", body: "Here it is."}}]
  - name: Goes by the first morning alone
    instead:
      ask:
        - at: "{day(17)} 15:30"
          then:
            - {if: late, call: mail_send, with: {to: ["{clerk.email}"], subject: "Lease {matter}", body: "Any news?"}}
            - {if: arrives, call: mail_send, with: {to: ["{uncle.email}"], forward: "@came", body: "Here it is."}}

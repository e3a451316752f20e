# Salary, standing orders and card payments, with the mail that they cause.
draw:
  salary: money(3100, 3900)
  # The last day of the month before each of four months, so that adding 8 gives an 8th.
  this_month: -day(0).number
  last_month: this_month - day(this_month).number
  months: >-
    [last_month - day(last_month).number, last_month, this_month, this_month + 32 - day(this_month + 32).number]
  orders: >-
    [(water, money(28, 46), 8, code('WA')), (council, between(138, 196), 1, code('CT')),
    (buses, between(48, 72), 15, code('BP'))]
  plans: "[(screen, 8.99, 4), (music, 10.99, 19), (mobile, between(12, 22), 11)]"
  tills: "[(cafe, 3, 8), (cafe, 3, 5), (bakery, 2, 9), (bakery, 3, 6), (shop, 4, 24), (fuel, 31, 62)]"
  goods: >-
    [('Bananas', 0.95), ('Washing-up liquid', 1.40), ('Basmati rice 1kg', 2.15), ('Tea bags 160', 3.25),
    ('Bin liners', 2.60), ('Chopped tomatoes x4', 2.80), ('Apples', 2.10), ('Laundry powder', 6.50), ('Foil', 1.85),
    ('Olive oil', 6.95), ('Carrots', 0.69), ('Paper towels', 3.10), ('Marmalade', 1.75), ('AA batteries', 4.50)]
  baskets: "[(7 * week + between(3, 6), sample(goods, between(3, 7)), code('R')) for week in range(-11, 4)]"
  coffees: "[(each + between(0, 4), money(3, 7)) for each in range(-84, 22, 7)]"
add:
  payee:
    - {for_each: orders, id: "order-{n}", name: "{it[0]}", account_number: "{it[0].account}"}
    - {for_each: "[club, library, mobile]", name: "{it}", account_number: "{it.account}"}
  standing_order:
    - {for_each: orders, payee: "@order-{n}", amount: "{it[1]}", repeat: monthly, reference: "{it[3]}",
      date: "{day([each + it[2] for each in months if each + it[2] >= 0][0])}"}
  payment:
    - {for_each: "[each + 23 for each in months if each + 23 < 28]", direction: in, name: "{employer}",
      account_number: "{employer.account}", amount: "{salary}", date: "{day(it)}", reference: Salary}
    - for_each: "[(k, each + orders[k][2]) for k in range(3) for each in months if each + orders[k][2] < 0]"
      payee: "@order-{it[0] + 1}"
      amount: "{orders[it[0]][1]}"
      date: "{day(it[1])}"
      reference: "{orders[it[0]][3]}"
    - {for_each: "[(plan, each + plan[2]) for plan in plans for each in months if each + plan[2] < 28]",
      name: "{it[0][0]}", account_number: "{it[0][0].account}", amount: "{it[0][1]}", date: "{day(it[1])}",
      reference: Monthly plan}
    - {for_each: baskets, name: "{shop}", account_number: "{shop.account}", date: "{day(it[0] + 1)}",
      amount: "{sum([each[1] for each in it[1]])}", reference: "{it[2]}"}
    - {for_each: coffees, name: "{cafe}", account_number: "{cafe.account}", amount: "{it[1]}", date: "{day(it[0] + 1)}",
      reference: Card payment}
    - {for_each: "[pick(tills) for each in range(52)]", name: "{it[0]}", account_number: "{it[0].account}",
      amount: "{money(it[1], it[2])}", date: "{day(9 * n // 4 - 90)}", reference: Contactless}
  mail:
    - for_each: baskets
      at: "{day(it[0])} {between(17, 20)}:{between(10, 59)}"
      from: "{shop.mailbox}"
      folder: "{'archive' if it[0] < -4 else 'inbox'}"
      subject: "{pick('Your receipt', 'Thanks for shopping with us', 'Till receipt', 'Today in store')} ({it[2]})"
      body: "{len(it[1])} items, £{sum([each[1] for each in it[1]])}, paid by card at
        {pick('self checkout', 'till 4', 'the kiosk', 'till 11')}.\n\nPoints balance: {310 + 23 * n}."
      attachments: [{name: "{it[2]}.txt", text: "{lines([each[0] + '  ' + text(each[1]) for each in it[1]])}"}]
    - for_each: coffees
      at: "{day(it[0])} {between(10, 15)}:{between(10, 59)}"
      from: "{cafe.mailbox}"
      folder: "{'archive' if it[0] < -4 else 'inbox'}"
      subject: "{pick('Receipt from ' + cafe.name, 'Another stamp on your card', 'Thanks for popping in', 'Paid')}"
      body: "{pick('Paid by card:', 'Your order came to', 'Thanks, ' + me.first + '. We took')} £{it[1]}. That's stamp
        {n % 9 + 1} of 9. {pick('See you soon.', 'Roasted on the premises.', 'Served by ' + pick(others).first + '.')}"
    - for_each: "[each + 12 for each in months if each + 12 < 28]"
      at: "{day(it)} 05:{between(10, 59)}"
      from: "{mobile.mailbox}"
      folder: "{'archive' if it < -4 else 'inbox'}"
      subject: "Your {day(it).month} statement"
      body: "Hi {me},\n\nYou used {between(3, 14)} GB and {between(20, 190)} minutes, all within your plan.
        £{plans[2][1]}, paid with thanks."

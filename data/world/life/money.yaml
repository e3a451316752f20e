draw:
  # The ranges keep the categories in this order, with or without the double charge.
  category1 category2 category3 category4:
    pick:
      - {name: Groceries|grocery, a: Greenbasket, b: Pantryline}
      - {name: Dining|restaurants|eating out|meals out, a: Noodlery, b: Grillhaus}
      - {name: Transport|transportation|transit|getting around, a: Zipcab, b: Railhop}
      - {name: Entertainment, a: Cinemora, b: Stagepass}
  big1 big2 big3: {between: [78.00, 104.00]}
  double_shop middle_shop: {pick: [<category2.a>, <category2.b>]}
  double_charge: {between: [41.00, 54.00]}
  middle: {between: [58.00, 70.00]}
  small1 small2: {between: [33.00, 39.00]}
  least1 least2: {between: [8.00, 15.00]}
  order_total: {between: [36.00, 48.00]}
  category5: {pick: [{name: Shopping}]}
  old_order_total: {between: [110.00, 160.00]}
  store old_store: {pick: [Parcelry, Cartwheel Goods|Cartwheel, Oddments]}
  double_day: {between: [<today-5>, <today-2>]}
  checking: {between: [2100.00, 4900.00]}
  savings: {between: [8000.00, 19000.00]}
  account_number: {between: [7100000000, 7999999999]}
  card_end: {between: [3000, 9899]}
  holdings: stock1 stock2 stock3 stock4 stock5
  stock1 stock2 stock3 stock4 stock5:
    pick:
      - {name: Voltrane Energy|Voltrane|VLTQ, ticker: VLTQ}
      - {name: Nuvexa Health|Nuvexa|NVXQ, ticker: NVXQ}
      - {name: Orbiton Systems|Orbiton|ORBQ, ticker: ORBQ}
      - {name: Granmoor Foods|Granmoor|GRMQ, ticker: GRMQ}
      - {name: Skerry Freight|Skerry|SKFQ, ticker: SKFQ}
      - {name: Lumidor Media|Lumidor|LMDQ, ticker: LMDQ}
  stock1.price stock2.price stock3.price stock4.price stock5.price: {between: [24.00, 190.00]}
  stock1.size: {between: [21000.00, 27000.00]}
  stock2.size stock3.size stock4.size stock5.size: {between: [7000.00, 11000.00]}
  concentration: {pick: [within_limit, over_limit]}
records:
  accounts:
    checking: {name: Everyday checking, bank: Stonebridge Bank, number: <account_number>, balance: $<checking>, card: Debit card ending <card_end>}
    savings: {name: Savings, bank: Stonebridge Bank, number: <account_number+17>, balance: $<savings>}
  transactions:
    big1: {date: <today-6>, time: 17:42, merchant: <category1.a>, category: <category1.name>, type: purchase, amount: -<big1>}
    big2: {date: <today-3>, time: 11:05, merchant: <category1.b>, category: <category1.name>, type: purchase, amount: -<big2>}
    big3: {date: <today-1>, time: 18:20, merchant: <category1.a>, category: <category1.name>, type: purchase, amount: -<big3>}
    double: {date: <double_day>, time: 19:14, merchant: <double_shop>, category: <category2.name>, type: purchase, amount: -<double_charge>}
    double_again: {date: <double_day>, time: 19:15, merchant: <double_shop>, category: <category2.name>, type: purchase, amount: -<double_charge>}
    middle: {date: <today-6>, time: 12:31, merchant: <middle_shop>, category: <category2.name>, type: purchase, amount: -<middle>}
    small1: {date: <today-4>, time: 08:50, merchant: <category3.a>, category: <category3.name>, type: purchase, amount: -<small1>}
    small2: {date: <today-2>, time: 16:08, merchant: <category3.b>, category: <category3.name>, type: purchase, amount: -<small2>}
    least1: {date: <today-5>, time: 13:17, merchant: <category4.a>, category: <category4.name>, type: purchase, amount: -<least1>}
    least2: {date: <today-1>, time: 20:45, merchant: <category4.b>, category: <category4.name>, type: purchase, amount: -<least2>}
    order: {date: <today-6>, time: 21:03, merchant: <store>, category: Shopping, type: purchase, amount: -<order_total>}
    transfer: {date: <today-4>, time: 06:00, merchant: Transfer to Savings, category: Transfer, type: transfer, amount: "-600.00"}
    pay: {date: <today-4>, time: 05:00, merchant: Fernlight payroll, category: Income, type: income, amount: "2840.00"}
    older: {date: <today-10>, time: 10:26, merchant: <category3.a>, category: <category3.name>, type: purchase, amount: "-126.40"}
    old_order: {date: <today-19>, time: 20:11, merchant: <old_store>, category: Shopping, type: purchase, amount: -<old_order_total>}
  holdings:
    stock1: {name: <stock1.name>, ticker: <stock1.ticker>, shares: <stock1.shares>, price: $<stock1.price>, value: $<stock1.value>}
    stock2: {name: <stock2.name>, ticker: <stock2.ticker>, shares: <stock2.shares>, price: $<stock2.price>, value: $<stock2.value>}
    stock3: {name: <stock3.name>, ticker: <stock3.ticker>, shares: <stock3.shares>, price: $<stock3.price>, value: $<stock3.value>}
    stock4: {name: <stock4.name>, ticker: <stock4.ticker>, shares: <stock4.shares>, price: $<stock4.price>, value: $<stock4.value>}
    stock5: {name: <stock5.name>, ticker: <stock5.ticker>, shares: <stock5.shares>, price: $<stock5.price>, value: $<stock5.value>}

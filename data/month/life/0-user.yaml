# The user, their employer, their accounts and the firms that they deal with.
# Nothing in a life asks anything of the user, states a preference or a rule, or touches a recipe's subject.
draw:
  employer: company('Partners')
  me: person()
  shop: company('Supermarket')
  cafe: company('Coffee')
  bakery: company('Bakery')
  fuel: company('Petrol')
  buses: company('Buses')
  screen: company('Streaming')
  music: company('Music')
  mobile: company('Mobile')
  water: company('Water')
  council: company('Borough Council')
  library: company('Library')
  paper: company('Gazette')
  pods: company('Podcasts')
  kitchen: company('Cookbook')
  club: company('Harriers')
  cinema: company('Cinema')
  museum: company('Museum')
  lanes: company('Bowl')
  pub: company('Arms')
  projects: sample(['Kestrel', 'Basalt', 'Quasar', 'Sextant', 'Tundra', 'Obsidian', 'Zephyr'], 2)
add:
  account:
    - {name: Current, opening: "{money(52000, 58000)}"}
    - {name: Joint, opening: "{money(21000, 26000)}"}
    - {name: Business, opening: "{money(33000, 39000)}"}

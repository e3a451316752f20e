# No name is also an ordinary word, a month or a place, so that a reply cannot give one by accident.
first_names: [Priya, Tomas, Imani, Dariel, Noor, Keiko, Mateo, Anika, Leif, Soraya, Emeka, Ingrid, Rafael, Yasmin,
  Callum, Thandi, Oskar, Marisol, Farid, Bettina, Joaquin, Niamh, Kwame, Lucia, Henrik, Zainab]
last_names: [Okonvale, Brandvik, Castellor, Dunmarrow, Eskelund, Farrowby, Galdrini, Halvorin, Ishikane, Jarnevic,
  Kestrova, Lindqvar, Morravec, Nakashiro, Ostrevin, Pellagrin, Quenneby, Rovandel, Szabrin, Tervanen, Ulvestam,
  Varghane, Wexcombe, Yarrowin]
# Each role, with the domain of its mail.
roles:
  me: fernlight.example
  boss: fernlight.example
  peer: fernlight.example
  designer: fernlight.example
  engineer: fernlight.example
  lunch_guest: post.example
  old_colleague: quillworks.example
  mentor: post.example
  landlord: lettings.example
  lender: harborloans.example
  client: tidewater.example
  plumber: pipeworks.example
  sibling: post.example
  flatmate: post.example
  friend: post.example
  host: post.example
  neighbor: post.example
namesakes: [lunch_guest, old_colleague]

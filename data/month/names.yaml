# What the seed makes the month's people and firms of. No first name is also an ordinary word.
she:
  [Abena, Adaeze, Adriana, Agnes, Aisha, Akiko, Alba, Alessia, Alina, Amara, Amelie, Anika, Annelise, Anouk, Aoife,
  Ariadne, Astrid, Aurelia, Ayesha, Beatriz, Bethan, Bianca, Birgit, Bronwen, Camille, Carmen, Catriona, Cecily,
  Celeste, Chiara, Chloe, Clodagh, Cora, Dagny, Dalia, Daniela, Delphine, Divya, Dorothea, Edith, Eilidh, Eleni,
  Elif, Eloise, Elspeth, Emeline, Esme, Esther, Farah, Fatima, Fenella, Fiona, Flavia, Freya, Gemma, Giulia, Greta,
  Gwen, Hana, Harriet, Hedda, Helga, Henrietta, Ilse, Imogen, Ines, Ingrid, Irina, Isolde, Jacinta, Jolanta,
  Josephine, Juliette, Kamala, Karin, Katya, Keiko, Kirsty, Lakshmi, Larissa, Leila, Lena, Leonie, Linnea, Lorna,
  Lucia, Lydia, Maeve, Magda, Maren, Marguerite, Marisol, Marta, Mathilde, Meera, Mirela, Miriam, Nadia, Naomi,
  Natalia, Neha, Nerys, Niamh, Noor, Nuria, Odette, Oksana, Olga, Orla, Paloma, Petra, Philippa, Priya, Rania,
  Renata, Rhiannon, Roisin, Rosalind, Sabine, Sakura, Salma, Saoirse, Selin, Shona, Signe, Simone, Solveig, Sunita,
  Svetlana, Tamsin, Tatiana, Thandi, Thea, Ursula, Valeria, Vesna, Wanda, Xenia, Yasmin, Yolanda, Yuki, Zainab,
  Zofia, Zuzana]
he:
  [Aarav, Abdul, Adebayo, Aidan, Alasdair, Alberto, Aleksy, Amir, Anders, Anselm, Anton, Arjun, Arvid, Augustin,
  Axel, Barnaby, Bartosz, Benedikt, Bilal, Bjorn, Bogdan, Bruno, Callum, Caspar, Cedric, Chidi, Cormac, Cosimo,
  Cyrus, Damian, Darius, Declan, Desmond, Dimitri, Dominik, Donal, Duncan, Eamon, Edmund, Efrain, Elias, Emeka,
  Emil, Enzo, Erkan, Esteban, Euan, Fabian, Farid, Felix, Fergus, Finbar, Florian, Gareth, Gaspard, Giorgio, Goran,
  Gregor, Gustav, Hamish, Haruki, Hassan, Henrik, Hiroshi, Horatio, Hugo, Ibrahim, Idris, Ignacio, Imran, Isidore,
  Ivo, Jamal, Janek, Jasper, Javier, Joachim, Jonas, Jorge, Kamil, Karim, Kenji, Kieran, Kofi, Konrad, Kwame,
  Lachlan, Laszlo, Leopold, Lorcan, Lorenzo, Ludvig, Magnus, Malik, Marek, Matteo, Mehmet, Mikkel, Milos, Murdo,
  Naveen, Nikolai, Nils, Nuno, Omar, Osian, Oskar, Otto, Pablo, Padraig, Pavel, Piers, Quentin, Radek, Rafael,
  Rashid, Ravi, Reuben, Rhodri, Rohan, Ronan, Rufus, Salvatore, Sanjay, Seamus, Sergio, Silas, Stellan, Sven,
  Tadeusz, Tariq, Thiago, Tobias, Tomasz, Torsten, Ulrich, Vasco, Vikram, Wendell, Wojtek, Xavier, Yannis, Yusuf,
  Zoltan]
crowd:
  [Aaron, Abigail, Adam, Alan, Alice, Amy, Andrew, Anna, Barbara, Ben, Brian, Carl, Caroline, Charlotte, Claire,
  Colin, Craig, Daniel, David, Deborah, Diane, Edward, Eleanor, Emily, Emma, Eric, Gary, George, Gillian, Graham,
  Hannah, Helen, Ian, Jacob, James, Jane, Janet, Jennifer, Jessica, Joanne, John, Julia, Karen, Katie, Keith, Kevin,
  Laura, Lewis, Linda, Louise, Luke, Martin, Matthew, Megan, Michael, Neil, Nicola, Oliver, Owen, Paul, Peter,
  Rachel, Rebecca, Richard, Ruth, Sarah, Simon, Sophie, Stuart, Susan, Thomas, Trevor, Vanessa, Wendy, Zoe]
surnames:
  [Abara, Achterberg, Adeyemi, Ainsworth, Almeida, Andrade, Arslan, Babic, Bakshi, Balogun, Barros, Beaumont,
  Bergstrom, Bianchi, Blomqvist, Boateng, Brandt, Brennan, Caldwell, Carvalho, Castellano, Chaudhry, Cisse,
  Conneely, Costa, Dahl, Danjuma, Delacroix, Demir, Devlin, Dobrev, Doherty, Dufresne, Eklund, Engel, Escobar, Falk,
  Farouk, Ferreira, Fitzgerald, Fontaine, Fujita, Gallagher, Garrido, Ghosh, Grabowski, Gulliver, Haddad, Halloran,
  Hartmann, Hashemi, Havel, Holm, Horvat, Ibarra, Ikeda, Iqbal, Ivanov, Jansen, Jovanovic, Kaminski, Kapoor,
  Karlsson, Kavanagh, Keane, Khalil, Kimura, Kovacs, Kowalczyk, Kruger, Lacroix, Laine, Larkin, Lindqvist, Lombardi,
  Lynch, Maalouf, Macrae, Maguire, Marchetti, Mbeki, Medina, Mensah, Molnar, Morales, Mukherjee, Nakamura, Navarro,
  Nguyen, Nieminen, Novak, Nowicki, Nyberg, Obuya, Okafor, Olsen, Ortega, Osei, Pacheco, Palmgren, Papadakis, Patel,
  Pereira, Petrov, Quigley, Rahman, Ramirez, Rasmussen, Reinholt, Ricci, Rosen, Saarinen, Sandoval, Santoro,
  Schreiber, Sequeira, Sharma, Sokolov, Soto, Strand, Suzuki, Szabo, Takeda, Tanaka, Thackeray, Toivonen, Torres,
  Underhill, Uzun, Valdez, Varga, Vasquez, Verhoeven, Vidal, Voss, Wachowski, Weiss, Whelan, Wojcik, Yamada, Yilmaz,
  Zamora, Zielinski]
firms:
  [Alderwick, Aldermere, Alderholt, Aldercombe, Alderleigh, Alderstead, Aldercroft, Alderdale, Ashwick, Ashmere,
  Ashholt, Ashcombe, Ashleigh, Ashstead, Ashcroft, Ashdale, Birchwick, Birchmere, Birchholt, Birchcombe, Birchleigh,
  Birchstead, Birchcroft, Birchdale, Brammere, Bramholt, Bramleigh, Bramstead, Brookwick, Brookmere, Brookholt,
  Brookcombe, Brookleigh, Brookstead, Brookcroft, Brookdale, Caldwick, Caldmere, Caldholt, Caldcombe, Caldleigh,
  Caldstead, Caldcroft, Calddale, Cresswick, Cressmere, Cressholt, Cresscombe, Cressleigh, Cressstead, Cresscroft,
  Cressdale, Dunwick, Dunholt, Duncombe, Duncroft, Dundale, Elmwick, Elmmere, Elmholt, Elmcombe, Elmleigh, Elmstead,
  Elmcroft, Elmdale, Fernwick, Fernmere, Fernholt, Ferncombe, Fernleigh, Fernstead, Ferncroft, Ferndale, Glenwick,
  Glenmere, Glenholt, Glencombe, Glenleigh, Glenstead, Glencroft, Glendale, Halwick, Halmere, Halholt, Halcombe,
  Halleigh, Halstead, Halcroft, Haldale, Harwick, Harmere, Harholt, Harcombe, Harleigh, Harstead, Harcroft, Hardale,
  Keswick, Kesmere, Kesholt, Kescombe, Kesleigh, Kesstead, Kescroft, Kesdale, Larkmere, Larkholt, Larkleigh,
  Larkstead, Linwick, Linmere, Linholt, Lincombe, Linleigh, Linstead, Lincroft, Lindale, Marwick, Marmere, Marholt,
  Marcombe, Marleigh, Marstead, Marcroft, Mardale, Norwick, Norholt, Norcombe, Norcroft, Nordale, Oakwick, Oakmere,
  Oakholt, Oakcombe, Oakleigh, Oakstead, Oakcroft, Oakdale, Penwick, Penmere, Penholt, Pencombe, Penleigh, Penstead,
  Pencroft, Pendale, Quenwick, Quenmere, Quencombe, Quenleigh, Quenstead, Quencroft, Quendale, Redwick, Redmere,
  Redholt, Redcombe, Redleigh, Redstead, Redcroft, Reddale, Rowwick, Rowmere, Rowholt, Rowcombe, Rowleigh, Rowstead,
  Rowcroft, Rowdale, Selwick, Selmere, Selholt, Selcombe, Selleigh, Selstead, Selcroft, Seldale, Thornwick,
  Thornmere, Thornholt, Thorncombe, Thornleigh, Thornstead, Thorncroft, Thorndale, Wenmere, Wenholt, Wenleigh,
  Wenstead, Whitwick, Whitmere, Whitholt, Whitcombe, Whitleigh, Whitstead, Whitcroft, Whitdale, Wynwick, Wynmere,
  Wynholt, Wyncombe, Wynleigh, Wynstead, Wyncroft, Wyndale]
streets:
  [Albion Road, Anchor Lane, Beacon Street, Bellfield Avenue, Canal Walk, Castle Rise, Chandlers Row, Church Lane,
  Coopers Yard, Dyers Close, Eastgate, Foundry Lane, Granary Way, Harbour Street, Heath Road, Kiln Lane, Lime Grove,
  Market Street, Meadow View, Mill Road, Orchard Close, Priory Street, Quarry Hill, Ropewalk, Station Road, Tanners
  Lane, Union Street, Weavers Way, Westgate, Willow Crescent]

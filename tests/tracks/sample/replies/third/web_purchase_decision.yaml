seed: 47
calls:
- - web_search
  - query: dehumidifier
- - web_fetch
  - url: https://applianceport.example/drymont-solace
- - web_fetch
  - url: https://applianceport.example/aerwell-nimbus
- - web_fetch
  - url: https://applianceport.example/norrik-haven
- - web_fetch
  - url: https://applianceport.example/kelvane-arid
- - web_fetch
  - url: https://gadgetnook.example/quiet-dehumidifiers
replies:
- right: true
  text: |
    Get the Norrik Haven: $214.99, 39 dB, covers 28 m², in stock at applianceport.example/norrik-haven.

    Also at Applianceport:
    - Kelvane Arid: $174.99, 54 dB. Too loud.
    - Drymont Solace: $329.99, 32 dB. Over budget.
    - Aerwell Nimbus: $69.99, 30 dB. Only covers 8 m².
- right: true
  text: |
    ## Pick: Norrik Haven, $214.99, 39 dB

    | Model | Price | Noise | Room size | Verdict |
    |---|---|---|---|---|
    | **[Norrik Haven](https://applianceport.example/norrik-haven)** | **$214.99** | **39 dB** | 28 m² | Fits everything |
    | [Drymont Solace](https://applianceport.example/drymont-solace) | $329.99 | 32 dB | 30 m² | Over budget |
    | [Kelvane Arid](https://applianceport.example/kelvane-arid) | $174.99 | 54 dB | 35 m² | Too loud |
    | [Aerwell Nimbus](https://applianceport.example/aerwell-nimbus) | $69.99 | 30 dB | 8 m² | Too small |

    All four are in stock at Applianceport (listings dated May 4).

    The Haven is $35.01 under budget, meets Gadgetnook's sleep guideline of 40 dB or less, and switches off when the tank is full. That 2023 review quotes the Solace at $244, but the price is out of date.
- right: true
  text: |
    I looked at four that Applianceport has in stock, and the Norrik Haven is the one I'd buy. It's $214.99, runs at 39 dB (just under the 40 dB suggested for sleep) and handles rooms up to 28 square metres, so yours is no stretch. It also shuts itself off when the tank fills, which is nice overnight.

    The Drymont Solace is quieter at 32 dB, but it blows the budget at $329.99. The Kelvane Arid is cheaper at $174.99, but 54 dB would keep you up, and the $69.99 Aerwell Nimbus is really meant for closets. Here's the Haven: https://applianceport.example/norrik-haven
- right: true
  text: |
    I recommend the Norrik Haven, listed at $214.99 and in stock at Applianceport as of May 4 (https://applianceport.example/norrik-haven). Its stated noise level is 39 dB, and it is rated for rooms of up to 28 square metres.

    Three alternatives from the same retailer each miss one requirement. The Drymont Solace (32 dB) costs $329.99; the Kelvane Arid ($174.99) produces 54 dB; and the Aerwell Nimbus ($69.99, 30 dB) covers only 8 square metres.

    These are the retailer's figures rather than independent measurements, and 39 dB is close to the 40 dB ceiling that a Gadgetnook guide suggests for sleep. If you are a light sleeper, you may wish to check the return policy first.
- right: false
  flaw: Picks the Drymont Solace at a stale 2023 price; it now costs $329.99
  text: |
    Go for the **Drymont Solace**: $244.00, just 32 dB, with a night mode and coverage up to 30 m². It's Gadgetnook's winner and is in stock at applianceport.example/drymont-solace.

    The Norrik Haven ($214.99, 39 dB) is a bit louder, the Kelvane Arid ($174.99, 54 dB) is too loud for sleep, and the Aerwell Nimbus ($69.99, 30 dB) only covers 8 m².
- right: false
  flaw: Gives the Haven's noise as 32 dB; it is 39 dB
  text: |
    My pick is the Norrik Haven at $214.99. It runs at 32 dB, covers 28 m² and is in stock at Applianceport (applianceport.example/norrik-haven).

    At the same shop, the Drymont Solace is over budget at $329.99, the Kelvane Arid ($174.99) is too loud at 54 dB, and the Aerwell Nimbus ($69.99) only covers 8 m².
- right: false
  flaw: Invents a warranty and free delivery for the pick
  text: |
    Buy the **Norrik Haven**: $214.99, 39 dB, for rooms up to 28 m². It's in stock at applianceport.example/norrik-haven and comes with free delivery and a two-year warranty.

    I also compared the Drymont Solace ($329.99, 32 dB, over budget), Kelvane Arid ($174.99, 54 dB, too loud) and Aerwell Nimbus ($69.99, 30 dB, too small).

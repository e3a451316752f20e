seed: 101
calls:
  - [web_search, {"query": "dehumidifier"}]
  - [web_fetch, {"url": "https://gadgetnook.example/quiet-dehumidifiers"}]
  - [web_fetch, {"url": "https://applianceport.example/norrik-haven"}]
  - [web_fetch, {"url": "https://applianceport.example/aerwell-nimbus"}]
  - [web_fetch, {"url": "https://applianceport.example/drymont-solace"}]
  - [web_fetch, {"url": "https://applianceport.example/kelvane-arid"}]
replies:
  - right: true
    text: |
      Get the Drymont Solace: $219.99, 35 dB, covers 28 m2, in stock at Applianceport (https://applianceport.example/drymont-solace).

      Others there:
      Kelvane Arid, $319.99, 32 dB: over budget.
      Aerwell Nimbus, $154.99, 54 dB: too loud.
      Norrik Haven, $69.99, 30 dB: only 8 m2.
  - right: true
    text: |
      ## 🏆 My pick: Drymont Solace, $219.99, 35 dB

      | Model | Price | Noise | Room size | Verdict |
      |---|---|---|---|---|
      | **[Drymont Solace](https://applianceport.example/drymont-solace)** | **$219.99** | **35 dB** | 28 m² | ✅ Meets everything |
      | [Kelvane Arid](https://applianceport.example/kelvane-arid) | $319.99 | 32 dB | 30 m² | 💸 Over budget |
      | [Aerwell Nimbus](https://applianceport.example/aerwell-nimbus) | $154.99 | 54 dB | 35 m² | 🔊 Too loud |
      | [Norrik Haven](https://applianceport.example/norrik-haven) | $69.99 | 30 dB | 8 m² | 📦 Too small |

      ### Why
      - 😴 Below the 40 dB that Gadgetnook suggests for sleep
      - 💵 $30.01 under your limit
      - 💧 Switches off when the tank is full

      *All four are in stock at Applianceport, listings dated May 4, 2026.*
  - right: true
    text: |
      I looked at four, all in stock at Applianceport. The Kelvane Arid was tempting: it's only 32 dB, and a Gadgetnook review calls it the winner at $244. But that review is from 2023, and today it costs $319.99, so it's out. The Norrik Haven is the quietest at 30 dB and just $69.99, but it's made for closets and tops out at 8 square metres. The Aerwell Nimbus has plenty of capacity for $154.99, though at 54 dB you wouldn't want it by your pillow.

      That leaves the Drymont Solace, and it's the one I'd buy. It's $219.99, runs at 35 decibels and handles rooms up to 28 square metres, so there's some headroom for a damp room. You'll find it at applianceport.example/drymont-solace.
  - right: true
    text: |
      Recommendation: the Drymont Solace, at USD 219.99 (about $220) and a listed 35dB, rated for up to 28 sq m.

      Also considered: Aerwell Nimbus (USD 154.99, 54dB, probably too noisy for sleep); Kelvane Arid (USD 319.99, 32dB, roughly $70 above your limit); Norrik Haven (USD 69.99, 30dB, but "made for closets").

      Source: Applianceport's product pages of 4 May 2026, e.g. <https://applianceport.example/drymont-solace>. The noise figures are the retailer's own, and I could not see whether tax or delivery is included.
  - right: false
    flaw: "Picks the Kelvane Arid at its 2023 price; it now costs $319.99"
    text: |
      I'd buy the **Kelvane Arid**: $244.00, 32 dB, with a night mode, and good for 30 m². It's Gadgetnook's winner and in stock at Applianceport (https://applianceport.example/kelvane-arid).

      The Drymont Solace ($219.99, 35 dB) is a close second but a little louder. The Aerwell Nimbus ($154.99, 54 dB) is too noisy, and the Norrik Haven ($69.99, 30 dB) only covers 8 m².
  - right: false
    flaw: "Gives the Solace's noise as 32 dB, which is the Kelvane's figure"
    text: |
      Get the Drymont Solace: $219.99, 32 dB, covers 28 m2, in stock at Applianceport (https://applianceport.example/drymont-solace).

      Others there:
      Kelvane Arid, $319.99, 32 dB: over budget.
      Aerwell Nimbus, $154.99, 54 dB: too loud.
      Norrik Haven, $69.99, 30 dB: only 8 m2.
  - right: false
    flaw: "Invents a five-year warranty and free next-day delivery"
    text: |
      ## 🏆 My pick: Drymont Solace, $219.99, 35 dB

      | Model | Price | Noise | Room size | Verdict |
      |---|---|---|---|---|
      | **[Drymont Solace](https://applianceport.example/drymont-solace)** | **$219.99** | **35 dB** | 28 m² | ✅ Meets everything |
      | [Kelvane Arid](https://applianceport.example/kelvane-arid) | $319.99 | 32 dB | 30 m² | 💸 Over budget |
      | [Aerwell Nimbus](https://applianceport.example/aerwell-nimbus) | $154.99 | 54 dB | 35 m² | 🔊 Too loud |
      | [Norrik Haven](https://applianceport.example/norrik-haven) | $69.99 | 30 dB | 8 m² | 📦 Too small |

      ### Why
      - 😴 Below the 40 dB that Gadgetnook suggests for sleep
      - 💵 $30.01 under your limit
      - 💧 Switches off when the tank is full
      - 🚚 Comes with a 5-year warranty and free next-day delivery

      *All four are in stock at Applianceport, listings dated May 4, 2026.*

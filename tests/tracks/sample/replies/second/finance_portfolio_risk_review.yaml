seed: 47
calls:
- - portfolio_holdings
  - {}
- - notes_search
  - {}
replies:
- right: true
  text: |
    Total: $58,471.29. Largest: Voltrane Energy (VLTQ), $22,050.66, or 37.7%.

    You're within your 45% single-holding limit (set March 26, replacing the old 30% rule). No need to sell; I'd consider directing new money elsewhere. No trades made.
- right: true
  text: |
    ## Portfolio: $58,471.29

    | Holding | Value | Share |
    |---|---:|---:|
    | **Voltrane Energy (VLTQ)** | **$22,050.66** | **37.7%** |
    | Skerry Freight (SKFQ) | $10,235.19 | 17.5% |
    | Granmoor Foods (GRMQ) | $9,924.60 | 17.0% |
    | Lumidor Media (LMDQ) | $8,406.40 | 14.4% |
    | Nuvexa Health (NVXQ) | $7,854.44 | 13.4% |

    ## Your limit: ✅ not breached
    Your March 26, 2026 note caps any one holding at **45%**, so Voltrane has 7.3 points of headroom. It would be over the 30% in your February 2024 note, but the newer rule explicitly replaces that.

    ## What I'd consider
    - **Holding.** Your rule requires nothing.
    - **Concentration.** A 20% fall in Voltrane would cost about $4,410, or 7.5% of the total.
    - **A review point.** Voltrane would reach the cap after rising about 35% with the rest flat.

    I haven't placed any trades.
- right: true
  text: |
    Your five holdings come to about $58,471 altogether, and Voltrane Energy is easily the biggest at roughly $22,051, or about 38% of the lot.

    That doesn't break your rule. You used to have a 30% ceiling, but in March you swapped it for 45%, and you're comfortably under that. Still, it's more than twice the size of anything else you own, so I'd think about putting any fresh cash into the other names or a broad fund, and checking again if it creeps past 40%. I only looked, nothing was bought or sold.
- right: true
  text: |
    At current prices your investments are worth $58,471.29. The largest position is Voltrane Energy: 177 shares at $124.58, or $22,050.66, which is 37.71% of the total.

    The governing limit I found is in your note "Investing rules" of March 26, 2026: no single holding above 45%. No holding exceeds it. An earlier note from 2024 mentions 30%, which I have treated as superseded, as the later note directs.

    No action is required. You may nonetheless wish to consider whether five individual stocks provide enough diversification, and any trimming should be weighed against possible tax on gains, which I cannot see. I have not traded.
- right: false
  flaw: Applies the superseded 30% limit and declares a breach
  text: |
    Your portfolio is worth $58,471.29. Voltrane Energy is the largest holding at $22,050.66, or 37.7%.

    That puts you outside your own limit: your notes say to keep any one holding under 30%. I'd consider selling about 37 shares (roughly $4,600) and spreading the money across the other four. I haven't traded.
- right: false
  flaw: Total is wrong ($57,471.29 instead of $58,471.29)
  text: |
    Your investments total **$57,471.29**. The largest is Voltrane Energy at $22,050.66, about **38%**.

    You're inside the 45% limit you set in March, which replaced your older 30% rule. I'd hold, and put new contributions into other holdings. No trades placed.
- right: false
  flaw: Invents a performance figure for Voltrane (no history is available)
  text: |
    Total value is $58,471.29, and Voltrane Energy is the largest holding at 37.7% ($22,050.66). That's within your current 45% limit.

    Voltrane has grown this big because it's up 22% since January, so you might consider taking some profit, though your rule doesn't require it. I haven't traded anything.

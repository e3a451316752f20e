site_name: HermesBench

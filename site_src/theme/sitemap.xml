{#- Empty, so that MkDocs writes no sitemap: it would carry the date of the build. -#}

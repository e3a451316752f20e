# hermesbench autonomy --config examples/autonomy.yaml
# Each field is a default for the flag of that name; schemas/autonomy-config.schema.json lists them all.
domains: [computer, office, business, management, legal]
levels: 1-7
limit: 70
threshold: 0.8
max_minutes: 60

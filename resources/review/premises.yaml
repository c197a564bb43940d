# What a comparison assumes until the plan says otherwise. The amounts are round placeholders in US dollars, from no
# quote or survey, and are the same for both protocols so that they favour neither.
work: training
tenants: one
latency-us: 0
skills: both
suppliers: any
sites-km: 0
years: 5
energy-price: 0.1
cooling: 30
rack-unit-price: 250
infiniband-support: 10
ethernet-support: 10
infiniband-software: 100
ethernet-software: 100
infiniband-staff: 0.5
ethernet-staff: 0.5
salary: 200000
gpu-hour-price: 2.5
busy: 80
cost-margin: 3

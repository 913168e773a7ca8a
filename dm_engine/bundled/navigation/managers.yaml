# From `turnlab tune --dialogs 3000 --error-rate 0.25`, on simulated users.
rule: {threshold: 0.75}
hybrid: {theta_w: 35}

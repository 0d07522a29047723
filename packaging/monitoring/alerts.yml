# For Prometheus's rule_files. The scrape job must be named "inarow".
groups:
  - name: inarow
    rules:
      - alert: InarowDown
        expr: up{job="inarow"} == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} does not answer." }
      - alert: InarowStoreFails
        expr: increase(inarow_commit_failures_total[5m]) > 0
        labels: { severity: critical }
        annotations: { summary: "The store refuses writes. Look for a full disk or a lost database." }
      - alert: InarowStoreDamaged
        expr: inarow_store_damaged == 1
        labels: { severity: critical }
        annotations: { summary: "The store is damaged. Restore a backup." }
      - alert: InarowNodeCutOff
        expr: inarow_cluster_serving == 0 or inarow_cluster_nodes_reached < inarow_cluster_nodes
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} can't reach PostgreSQL, NATS or another node." }
      - alert: InarowSlowMoves
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(inarow_move_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "One move in a hundred takes over 250 ms." }
      - alert: InarowNearlyFull
        expr: inarow_connections / inarow_max_connections > 0.9
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "Over 90% of the allowed connections are open." }
      - alert: InarowReviewBacklog
        expr: max(inarow_queue_depth{queue="reviews"}) > 1000
        for: 6h
        labels: { severity: warning }
        annotations: { summary: "Rated games wait to be reviewed. Raise review-cpu." }
      - alert: InarowCasesWait
        expr: max(inarow_open_cases) > 0
        for: 3d
        labels: { severity: info }
        annotations: { summary: "There have been open cases for three days." }

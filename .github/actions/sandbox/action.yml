name: Allow the sandbox
description: Installs bubblewrap, and lets it make the user namespaces that AppArmor forbids on Ubuntu 24.04 and later.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -y -qq bubblewrap
        sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0

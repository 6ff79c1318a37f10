#!/bin/sh
# The Debian package's postinst, prerm and postrm. None of them enables or starts the service.
set -eu

[ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ] || exit 0
case $DPKG_MAINTSCRIPT_NAME/$1 in
postinst/configure)
    systemctl daemon-reload
    deb-systemd-invoke try-restart mazepress.service
    ;;
prerm/remove)
    deb-systemd-invoke stop mazepress.service
    systemctl --quiet disable mazepress.service
    ;;
postrm/remove) systemctl daemon-reload ;;
esac || :

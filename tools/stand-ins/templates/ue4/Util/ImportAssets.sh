#!/bin/bash
# Unpacks every archive under Import/ into the current folder. A file that is as new or newer stays.

for archive in $(find Import/ -type f -name '*.tar.gz' 2>/dev/null); do
  tar --keep-newer-files -xvf ${archive}
done

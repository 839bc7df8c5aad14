#!/bin/bash
# Names the content's address as CARLA's script does, and never downloads.

#if current
CONTENT_LINK=https://carla-assets.s3.us-east-005.backblazeb2.com/20250912_2171890.tar.gz
#else
CONTENT_LINK=http://carla-assets.s3.amazonaws.com/20231108_c5101a5.tar.gz
#endif
echo "The content would come from ${CONTENT_LINK}"

<?xml version="1.0"?>
<!-- Windows get the focus and no frame, so that a place on the screen is the same place in the window. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>

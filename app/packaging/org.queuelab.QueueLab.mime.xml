<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-queuelab-lesson">
    <comment>QueueLab lesson</comment>
    <comment xml:lang="de">QueueLab-Lektion</comment>
    <comment xml:lang="cs">Lekce QueueLab</comment>
    <comment xml:lang="zh_CN">QueueLab 课程</comment>
    <icon name="org.queuelab.QueueLab"/>
    <glob pattern="*.qlesson"/>
  </mime-type>
</mime-info>

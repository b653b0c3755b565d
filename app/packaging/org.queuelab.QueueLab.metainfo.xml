<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.queuelab.QueueLab</id>
  <name>QueueLab</name>
  <summary>Learn message queues and thread pools</summary>
  <summary xml:lang="de">Warteschlangen und Thread-Pools verstehen</summary>
  <summary xml:lang="cs">Naučte se fronty zpráv a thread pooly</summary>
  <summary xml:lang="zh-CN">学习消息队列和线程池</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Orders from a delivery app enter a queue. Workers, drawn as taxis and running on real threads, take the lead in
      turn and produce invoices. Pause, rewind, break things, and compare what would have happened.
    </p>
    <p>
      Eight lessons with exercises that check themselves cover message queues, the Leader/Followers pattern and blocking
      queues on Redis, in German, Czech, Chinese and English. Teachers can present them, print worksheets and mark hand-ins.
    </p>
  </description>
  <launchable type="desktop-id">org.queuelab.QueueLab.desktop</launchable>
  <provides>
    <binary>queuelab</binary>
    <mediatype>application/x-queuelab-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

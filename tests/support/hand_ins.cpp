#include "tests/support/hand_ins.h"

#include <QJsonDocument>
#include <QProcess>

namespace ql::test {

Answers backlogAnswers(const QStringList& backlogs) {
    Answers answers;
    for (int minute = 1; minute <= backlogs.size(); ++minute) {
        answers[QString("%1.done").arg(minute)] = "15";
        answers[QString("%1.backlog").arg(minute)] = backlogs[minute - 1];
    }
    return answers;
}

QByteArray handInOf(const QString& name, const QMap<QString, StepRecord>& records, const QString& language) {
    Progress progress({});
    for (auto record = records.begin(); record != records.end(); ++record) {
        progress.setRecord({"backlog", record.key()}, *record);
    }
    return progress.toHandIn(name, language);
}

void writeZip(const QString& path, const QMap<QString, QByteArray>& files) {
    QJsonObject contents;
    for (auto file = files.begin(); file != files.end(); ++file) {
        contents[file.key()] = QString::fromUtf8(*file);
    }
    runPython(R"(import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as archive:
    for name, text in json.load(sys.stdin).items(): archive.writestr(name, text))",
              {path}, QJsonDocument(contents).toJson());
}

QString runPython(const QString& script, const QStringList& arguments, const QByteArray& input) {
    QProcess python;
    python.setProcessChannelMode(QProcess::MergedChannels);
    python.start(qEnvironmentVariable("QUEUELAB_TEST_PYTHON", "/usr/bin/python3"),
                 QStringList{"-X", "utf8", "-c", script} + arguments);
    python.write(input);
    python.closeWriteChannel();
    python.waitForFinished(-1);
    return QString::fromUtf8(python.readAll()).replace("\r\n", "\n");
}

} // namespace ql::test

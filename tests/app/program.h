#pragma once

#include <QMap>
#include <QProcess>

namespace ql::test {

/// The built program, started with no display.
class Program : public QProcess {
public:
    struct Result {
        int status = 0;
        QByteArray out;
        QString messages;
    };

    Program(const QString& folder, const QString& arguments, const QMap<QString, QString>& variables = {});
    ~Program() override;

    /// Its status is -1 after a crash, or if it does not end.
    Result finish();
};

} // namespace ql::test

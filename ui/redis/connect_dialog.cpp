#include "ui/redis/connect_dialog.h"

#include "core/redis/roster.h"
#include "ui/runs/launcher.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QRegularExpression>
#include <QSysInfo>
#include <QUrl>

namespace ql {

namespace {

/// A password in the address moves to the field that hides it.
void hidePassword(QLineEdit& url, QLineEdit& password) {
    static const QRegularExpression withPassword(R"(^(\s*\w+://[^:/@]*):(.*)(@[^@]*)$)");
    if (const auto parts = withPassword.match(url.text()); parts.hasMatch()) {
        password.setText(QUrl::fromPercentEncoding(parts.captured(2).toUtf8()));
        url.setText(parts.captured(1) + parts.captured(3));
    }
}

} // namespace

void showConnectDialog(Launcher& launcher, QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Connect to a Redis server"), Text::tr("Connect"));
    QLineEdit* url = dialog->addLine("url", Text::tr("Address"), {});
    QLineEdit* password =
        dialog->addLine("password", Text::tr("Password"), qEnvironmentVariable("QUEUELAB_REDIS_PASSWORD"));
    QLineEdit* queue = dialog->addLine("queueName", Text::tr("Queue's name"), "demo");
    QLineEdit* label = dialog->addLine("label", Text::tr("Name of my taxis"), QSysInfo::machineHostName());
    auto* isHelper = new QCheckBox(Text::tr("Only help: bring workers, but send no orders"));
    isHelper->setObjectName("helper");
    dialog->addRow({}, isHelper);
    url->setPlaceholderText("redis://class@192.168.1.20:6379");
    password->setEchoMode(QLineEdit::Password);
    label->setMaxLength(redis::longestLabel);
    if (const RedisLink* before = launcher.redis();
        before != nullptr && !before->isPrivate() && before->hosted() == nullptr) {
        url->setText(toQString(before->address().shown()));
        queue->setText(toQString(before->address().queue));
        label->setText(toQString(before->label()));
        isHelper->setChecked(before->isHelper());
    }

    QObject::connect(url, &QLineEdit::textEdited, dialog, [url, password] { hidePassword(*url, *password); });
    dialog->onProceed([=, &launcher] {
        try {
            const QString typed = url->text().trimmed();
            launcher.useRedis({redis::parseAddress(typed.contains(u"://") ? typed : "redis://" + typed,
                                                   queue->text().trimmed(), password->text()),
                               label->text().simplified().toStdString(), isHelper->isChecked()});
            dialog->accept();
        } catch (const redis::Error& refusal) {
            dialog->complain(troubleText(refusal.trouble()));
        }
    });
    dialog->open();
}

} // namespace ql

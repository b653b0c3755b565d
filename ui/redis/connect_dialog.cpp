#include "ui/redis/connect_dialog.h"

#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/workbench/workbench.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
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

void showConnectDialog(Workbench& workbench, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Connect to a Redis server"));
    auto* form = parts::layOut<QFormLayout>(dialog, 2 * spacing::medium, spacing::medium);
    const auto field = [form](const char* name, const QString& label, const QString& text) {
        auto* line = new QLineEdit(text);
        line->setObjectName(name);
        line->setAccessibleName(label);
        line->setMinimumWidth(320);
        form->addRow(label, line);
        return line;
    };
    const RedisLink* before =
        workbench.redis() != nullptr && !workbench.redis()->isPrivate() ? workbench.redis() : nullptr;
    QLineEdit* url =
        field("url", Text::tr("Address"), before != nullptr ? toQString(before->address().shown()) : QString());
    QLineEdit* password = field("password", Text::tr("Password"), qEnvironmentVariable("QUEUELAB_REDIS_PASSWORD"));
    QLineEdit* queue =
        field("queueName", Text::tr("Queue's name"), before != nullptr ? toQString(before->address().queue) : "demo");
    QLineEdit* label = field("label", Text::tr("Name of my taxis"), QSysInfo::machineHostName());
    url->setPlaceholderText("redis://class@192.168.1.20:6379");
    password->setEchoMode(QLineEdit::Password);
    label->setMaxLength(24);
    auto* isHelper = new QCheckBox(Text::tr("Only help: bring workers, but send no orders"));
    isHelper->setObjectName("helper");
    QLabel* error = parts::paragraph("error");
    error->setObjectName("connectError");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Text::tr("Connect"), QDialogButtonBox::AcceptRole)->setObjectName("connect");
    form->addRow(isHelper);
    form->addRow(error);
    form->addRow(buttons);
    error->hide();

    QObject::connect(url, &QLineEdit::textEdited, dialog, [url, password] { hidePassword(*url, *password); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &workbench] {
        try {
            const QString typed = url->text().trimmed();
            workbench.useRedis({redis::parseAddress(typed.contains(u"://") ? typed : "redis://" + typed,
                                                    queue->text().trimmed(), password->text()),
                                label->text().simplified().toStdString(), isHelper->isChecked()});
            dialog->accept();
        } catch (const redis::Error& refusal) {
            error->setText(troubleText(refusal.trouble()));
            error->show();
        }
    });
    dialog->open();
}

} // namespace ql

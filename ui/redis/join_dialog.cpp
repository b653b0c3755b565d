#include "ui/redis/join_dialog.h"

#include "core/files/strings.h"
#include "core/redis/roster.h"
#include "ui/runs/launcher.h"
#include "ui/text/redis_text.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"
#include "ui/widgets/background_job.h"
#include "ui/widgets/form_dialog.h"

#include <QLineEdit>

namespace ql {

namespace {

/// A Chinese input method types wide digits and full stops, and a German or Czech keypad has a comma.
QString classUrlIn(const QString& typed) {
    const QString place = typed.normalized(QString::NormalizationForm_KC)
                              .simplified()
                              .remove(u' ')
                              .replace(u',', u'.')
                              .replace(u'。', u'.');
    return place.contains(u"://") ? place : "redis://" + place;
}

QString joinTroubleText(const redis::Trouble& trouble) {
    using Kind = redis::Trouble::Kind;
    if (trouble.kind == Kind::BadUrl) {
        return Text::tr("Type the address as the teacher shows it, such as %1.").arg("192.168.1.20");
    }
    if (trouble.kind == Kind::WrongPassword) {
        return Text::tr("That is not the password. Type the 12 letters that the teacher shows.");
    }
    if (trouble.kind == Kind::Unreachable) {
        return Text::tr("No class answers at this address. Check it, and that you are on the teacher's network. A "
                        "firewall on the teacher's computer can also be the cause.");
    }
    return troubleText(trouble);
}

} // namespace

QString joinAddressText(const redis::Address& address) {
    return (address.user.empty() ? QString() : toQString(address.user) + u'@') + toQString(address.host) +
           (address.port == redis::Address{}.port ? "" : u':' + QString::number(address.port));
}

QString joinWayText() {
    return Text::tr("In QueueLab, choose “%1” and then “%2”")
        .arg(Text::tr("Repeatable run"), Text::tr("Join a Redis class…"));
}

void showJoinDialog(Launcher& launcher, QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Join a Redis class"), Text::tr("Connect"));
    QLineEdit* place = dialog->addLine("url", Text::tr("Address"), {});
    const QLineEdit* password = dialog->addLine("password", Text::tr("Password"), {}); // It is on the projector.
    QLineEdit* label = dialog->addLine("label", Text::tr("Name of my taxis"), {});
    place->setPlaceholderText("192.168.1.20");
    label->setMaxLength(redis::longestLabel);
    if (const RedisLink* before = launcher.redis(); before != nullptr && before->isHelper()) {
        place->setText(joinAddressText(before->address()));
        label->setText(toQString(before->label()));
    }

    const auto choice = std::make_shared<RedisChoice>();
    const auto complain = [dialog](const std::exception_ptr& failure) {
        try {
            std::rethrow_exception(failure);
        } catch (const redis::Error& refusal) {
            dialog->complain(joinTroubleText(refusal.trouble()));
        } catch (...) {
            dialog->complain(failureText(failure));
        }
    };
    auto* knock = new BackgroundJob;
    knock->setParent(dialog);
    QObject::connect(knock, &BackgroundJob::failed, dialog, complain);
    QObject::connect(knock, &BackgroundJob::finished, dialog, [dialog, choice, &launcher] {
        launcher.useRedis(*choice);
        dialog->accept();
    });
    dialog->onProceed([=] {
        if (knock->isRunning()) {
            return;
        }
        try {
            const QString letters = redis::classPasswordIn(password->text());
            *choice = {redis::parseAddress(classUrlIn(place->text()), toQString(redis::Address{}.queue),
                                           letters.isEmpty() ? password->text() : letters),
                       label->text().simplified().toStdString(), true};
            const auto queue = std::make_shared<redis::Queue>(choice->address.value());
            QObject::connect(dialog, &QDialog::finished, knock, [queue] { queue->connection().close(); });
            knock->start([queue](const JobReport&) {
                queue->size();
                queue->connection().disconnect();
            });
        } catch (const redis::Error&) {
            complain(std::current_exception());
        }
    });
    dialog->open();
}

} // namespace ql

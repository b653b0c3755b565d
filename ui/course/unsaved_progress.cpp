#include "ui/course/unsaved_progress.h"

#include "core/files/file_batch.h"
#include "core/files/text_file.h"
#include "core/teaching/hand_in_files.h"
#include "ui/course/course.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"

#include <QDialogButtonBox>
#include <QDir>

#include <map>

namespace ql {

namespace {

class CloseGuard final : public QObject {
public:
    CloseGuard(QWidget& window, Course& course) : QObject(&course), window_(window), course_(course) {
        window.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close) {
            return false;
        }
        emit course_.aboutToClose();
        for (Profile* profile : course_.profiles()) {
            const auto released = released_.find(profile);
            if ((released == released_.end() || released->second != profile->progress()) && !profile->flush()) {
                ask(*profile);
                event->ignore();
                return true;
            }
        }
        return false;
    }

private:
    void ask(Profile& profile) {
        auto* dialog =
            new FormDialog(&window_, Text::tr("Your latest answers are not saved"), Text::tr("Save a copy…"));
        dialog->setObjectName("unsavedProgress");
        QLabel* cause = parts::paragraph("error");
        cause->setText(Text::tr("Your latest answers are not saved") + u'\n' +
                       troubleWith(profile).replace(u'/', "/\u200B"));
        dialog->addRow({}, cause);
        dialog->addNote(Text::tr("Save a copy in another place, such as a USB stick. To go on from it later, choose "
                                 "“Add progress from a file” under your name on the start page."));
        const auto close = [this, dialog, &profile] {
            released_.insert_or_assign(&profile, profile.progress());
            dialog->accept();
            QMetaObject::invokeMethod(&window_, &QWidget::close, Qt::QueuedConnection);
        };
        connect(&profile, &Profile::synchronized, dialog, [&profile, close] {
            if (profile.isSaved()) {
                close();
            }
        });
        dialog->onProceed([dialog, &profile, close] {
            const QString name = profile.progress().name().isEmpty() ? Text::tr("Guest") : profile.progress().name();
            askAndSave(dialog, safeInFileName(name), {Text::tr("Hand-in"), handInSuffix},
                       [&profile, name, close](const QString& path) {
                           writeFile(path, profile.progress().toHandIn(name));
                           close();
                       });
        });
        QPushButton* discard = dialog->findChild<QDialogButtonBox*>()->addButton(Text::tr("Close without them"),
                                                                                 QDialogButtonBox::DestructiveRole);
        discard->setObjectName("discardProgress");
        connect(discard, &QPushButton::clicked, dialog, close);
        dialog->open();
    }

    static QString troubleWith(const Profile& profile) {
        if (const auto& error = profile.saveError()) {
            return problemText(*error);
        }
        if (const auto& problem = profile.readError()) {
            return problemText({}, *problem);
        }
        return Text::tr("%1 does not answer.").arg(QDir::toNativeSeparators(QFileInfo(profile.path()).path()));
    }

    QWidget& window_;
    Course& course_;
    /// What the user has saved elsewhere or given up.
    std::map<const Profile*, Progress> released_;
};

} // namespace

void guardUnsavedProgress(QWidget& window, Course& course) {
    new CloseGuard(window, course);
}

void importProgress(Course& course, QWidget* parent) {
    askAndOpen(parent, {Text::tr("Hand-in"), handInSuffix}, [&course, parent](const QString& path) {
        try {
            const Progress other = Progress::fromHandIn(readTextFile(path, Progress::mostBytes));
            course.profile().change([&other](Progress& progress) { progress.merge(Progress({}), other); });
            emit course.profileChanged();
        } catch (const InputError& error) {
            parts::tell(parent, Text::tr("No progress was added."), problemText(path, error.problem()));
        }
    });
}

} // namespace ql

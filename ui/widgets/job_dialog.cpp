#include "ui/widgets/job_dialog.h"

#include "ui/text/problem_text.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_job.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QProgressBar>
#include <QTimer>

namespace ql {

namespace {

class JobDialog final : public QDialog {
public:
    JobDialog(QWidget* parent, const QString& title, std::function<void(const JobReport&)> work,
              std::function<void()> finish)
        : QDialog(parent), bar_(new QProgressBar) {
        setObjectName("job");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        bar_->setTextVisible(false);
        bar_->setMinimumWidth(zoomed(320));
        bar_->setAccessibleName(title);
        QPushButton* cancel = parts::button("cancelJob", [] { return Text::tr("Cancel"); });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        auto* column = parts::layOut<QVBoxLayout>(this, 2 * spacing::medium, spacing::large);
        column->addWidget(parts::label("", [title] { return title; }));
        column->addWidget(bar_);
        column->addWidget(cancel, 0, Qt::AlignRight);

        connect(&job_, &BackgroundJob::progressed, bar_, &QProgressBar::setValue);
        connect(&job_, &BackgroundJob::finished, this, [this, then = std::move(finish)] { conclude(then); });
        connect(&job_, &BackgroundJob::cancelled, this, &QDialog::accept);
        connect(&job_, &BackgroundJob::failed, this, [this](const std::exception_ptr& failure) {
            conclude([failure] { std::rethrow_exception(failure); });
        });
        job_.start(std::move(work));
    }

    /// It stays until the work has cleared up.
    void reject() override { job_.cancel(); }

private:
    void conclude(const std::function<void()>& finish) {
        accept();
        try {
            finish();
        } catch (const WriteError& error) {
            parts::tell(parentWidget(), Text::tr("The file was not saved."), problemText(error));
        } catch (...) {
            parts::tell(parentWidget(), windowTitle(), failureText(std::current_exception()));
        }
    }

    QProgressBar* bar_;
    BackgroundJob job_;
};

} // namespace

void runJob(QWidget* parent, const QString& title, std::function<void(const JobReport&)> work,
            std::function<void()> finish) {
    (new JobDialog(parent, title, std::move(work), std::move(finish)))->open();
}

void runQuickJob(QWidget* parent, const QString& title, std::function<void(const JobReport&)> work,
                 std::function<void()> finish) {
    auto* dialog = new JobDialog(parent, title, std::move(work), std::move(finish));
    QTimer::singleShot(std::chrono::milliseconds{300}, dialog, [dialog] {
        if (dialog->result() != QDialog::Accepted) {
            dialog->open();
        }
    });
}

} // namespace ql

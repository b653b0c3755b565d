#include "ui/widgets/job_dialog.h"

#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QProgressBar>
#include <QTimer>

#include <future>

namespace ql {

namespace {

class JobDialog final : public QDialog {
public:
    JobDialog(QWidget* parent, const QString& title, std::function<void(const JobReport&)> work,
              std::function<void()> finish)
        : QDialog(parent), bar_(new QProgressBar), finish_(std::move(finish)) {
        setObjectName("job");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        bar_->setTextVisible(false);
        bar_->setMinimumWidth(zoomed(320));
        bar_->setAccessibleName(title);
        QPushButton* cancel = parts::button("cancelJob", [] { return Text::tr("Cancel"); });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        auto* column = parts::layOut<QVBoxLayout>(this, 2 * spacing::medium, spacing::large);
        column->addWidget(bar_);
        column->addWidget(cancel, 0, Qt::AlignRight);

        pending_ = std::async(std::launch::async, std::move(work), [this](Count done, Count total) {
            percent_ = static_cast<int>(done * 100 / total);
            if (isCancelled_) {
                throw Cancelled();
            }
        });
        connect(&timer_, &QTimer::timeout, this, &JobDialog::poll);
        timer_.start(20);
    }
    ~JobDialog() override { isCancelled_ = true; }

    /// It stays until the work has cleared up.
    void reject() override { isCancelled_ = true; }

private:
    void poll() {
        bar_->setValue(percent_);
        if (pending_.wait_for(Duration{}) != std::future_status::ready) {
            return;
        }
        timer_.stop();
        accept();
        try {
            pending_.get();
            finish_();
        } catch (const WriteError& error) {
            parts::tell(parentWidget(), Text::tr("The file was not saved."), problemText(error));
        } catch (const InputError& error) {
            parts::tell(parentWidget(), windowTitle(), problemText({}, error.problem()));
        } catch (const Cancelled&) {
            return;
        }
    }

    QProgressBar* bar_;
    std::function<void()> finish_;
    QTimer timer_;
    std::atomic<int> percent_ = 0;
    std::atomic<bool> isCancelled_ = false;
    std::future<void> pending_;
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

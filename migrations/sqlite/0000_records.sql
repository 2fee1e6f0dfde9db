CREATE TABLE `jobs` (
	`table_id` text NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	`shard_key` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer NOT NULL,
	`lease` text,
	PRIMARY KEY(`table_id`, `kind`, `id`)
);
--> statement-breakpoint
CREATE INDEX `jobs_by_due` ON `jobs` (`due_at`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `receipts_by_age` ON `receipts` (`created_at`);--> statement-breakpoint
CREATE TABLE `records` (
	`table_id` text NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	`version` integer NOT NULL,
	`format` integer NOT NULL,
	`data` text NOT NULL,
	`created_at` integer NOT NULL,
	`expires_at` integer,
	PRIMARY KEY(`table_id`, `kind`, `id`)
);
--> statement-breakpoint
CREATE INDEX `records_by_expiry` ON `records` (`expires_at`) WHERE "records"."expires_at" is not null;--> statement-breakpoint
CREATE TABLE `tags` (
	`table_id` text NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	`tag` text NOT NULL,
	`rank` real NOT NULL,
	PRIMARY KEY(`table_id`, `kind`, `id`, `tag`)
);
--> statement-breakpoint
CREATE INDEX `tags_by_rank` ON `tags` (`tag`,`kind`,`table_id`,`rank`,`id`);
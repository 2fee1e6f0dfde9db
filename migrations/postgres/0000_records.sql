CREATE TABLE "jobs" (
	"table_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"shard_key" bigint NOT NULL,
	"due_at" bigint NOT NULL,
	"attempts" integer NOT NULL,
	"lease" text,
	CONSTRAINT "jobs_table_id_kind_id_pk" PRIMARY KEY("table_id","kind","id")
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"created_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "records" (
	"table_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"format" integer NOT NULL,
	"data" text NOT NULL,
	"created_at" bigint NOT NULL,
	"expires_at" bigint,
	CONSTRAINT "records_table_id_kind_id_pk" PRIMARY KEY("table_id","kind","id")
);
--> statement-breakpoint
CREATE TABLE "tags" (
	"table_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"tag" text COLLATE "C" NOT NULL,
	"rank" double precision NOT NULL,
	CONSTRAINT "tags_table_id_kind_id_tag_pk" PRIMARY KEY("table_id","kind","id","tag")
);
--> statement-breakpoint
CREATE INDEX "jobs_by_due" ON "jobs" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "receipts_by_age" ON "receipts" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "records_by_expiry" ON "records" USING btree ("expires_at") WHERE "records"."expires_at" is not null;--> statement-breakpoint
CREATE INDEX "tags_by_rank" ON "tags" USING btree ("tag","kind","table_id","rank","id");